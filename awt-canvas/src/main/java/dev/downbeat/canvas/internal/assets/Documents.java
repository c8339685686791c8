package dev.downbeat.canvas.internal.assets;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.downbeat.streams.internal.UserText;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads XML or JSON into {@link Element}s, so that one reader serves both forms of a format. */
public final class Documents {
    private static final int DEEPEST = 100;
    private static final int MOST_ELEMENTS = 1_000_000;
    private static final Pattern PLACE = Pattern.compile("at line \\d+ column \\d+");

    private final Element root;
    private int elements;

    private Documents(Asset file) {
        this.root = new Element(file, "");
    }

    /** Returns the outermost element or object. It reads no DTD and no external entity. */
    public static Element read(Asset file) throws IOException {
        String text = UserText.decode(file.bytes()).stripTrailing();
        Documents documents = new Documents(file);
        return switch (text.stripLeading().isEmpty() ? ' ' : text.stripLeading().charAt(0)) {
            case '<' -> documents.xml(text.stripLeading());
            case '{' -> documents.json(text);
            default ->
                throw documents.root.fault(text.isEmpty() ? "it is empty" : "it is neither XML nor a JSON object");
        };
    }

    private Element xml(String text) {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // These differ between JDKs, and count each &amp;. The limits of this class hold instead.
        for (String limit : List.of("maxElementDepth", "maxGeneralEntitySizeLimit", "totalEntitySizeLimit")) {
            factory.setProperty("jdk.xml." + limit, 0);
        }
        // With no DTD, only &amp; and the like can stand for anything; but the parser cannot skip one that has a body.
        if (Pattern.compile("<!DOCTYPE[^>\\[]*\\[").matcher(text).find()) {
            throw root.fault("it has a DTD of its own, which is never read; save it again from its editor");
        }
        try {
            fill(root, factory.createXMLStreamReader(new StringReader(text)), 0);
            return root.children.get(0);
        } catch (XMLStreamException e) {
            String reason = String.valueOf(e.getMessage()).replaceFirst("(?s).*Message: ", "");
            throw root.fault("it is not valid XML"
                    + (e.getLocation() == null
                            ? ""
                            : " at line " + e.getLocation().getLineNumber()) + ": "
                    + UserText.printable(reason.substring(0, Math.min(100, reason.length()))));
        }
    }

    private void fill(Element element, XMLStreamReader xml, int depth) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        while (xml.hasNext() && xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()
                    && xml.getLocalName().equals("tile")
                    && element.name().matches("data|chunk")) {
                String id = xml.getAttributeValue(null, "gid");
                element.addId(id == null ? "0" : id);
                xml.getElementText();
            } else if (xml.isStartElement()) {
                Element child = addChild(element, xml.getLocalName(), depth);
                for (int i = 0; i < xml.getAttributeCount(); i++) {
                    child.attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
                }
                fill(child, xml, depth + 1);
            } else if (xml.getEventType() == XMLStreamConstants.ENTITY_REFERENCE) {
                throw root.fault("it uses an entity from a DTD, which is never read");
            } else if (xml.isCharacters()) {
                text.append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
            }
        }
        element.text = text.toString();
    }

    private Element json(String text) {
        JsonReader json = new JsonReader(new StringReader(text));
        json.setStrictness(Strictness.STRICT);
        try {
            fill(root, json, 0);
            if (json.peek() != JsonToken.END_DOCUMENT) {
                throw root.fault("there is more after its JSON ends");
            }
            return root;
        } catch (IOException e) {
            Matcher place = PLACE.matcher(String.valueOf(e.getMessage()));
            throw root.fault("it is not valid JSON" + (place.find() ? " " + place.group() : ""));
        }
    }

    private void fill(Element element, JsonReader json, int depth) throws IOException {
        json.beginObject();
        while (json.hasNext()) {
            String key = json.nextName();
            switch (json.peek()) {
                case BEGIN_OBJECT -> fill(addChild(element, key, depth), json, depth + 1);
                case BEGIN_ARRAY -> fillFromArray(element, key, json, depth);
                case STRING, NUMBER -> element.attributes.put(key, json.nextString());
                case BOOLEAN -> element.attributes.put(key, String.valueOf(json.nextBoolean()));
                default -> json.skipValue();
            }
        }
        json.endObject();
    }

    private void fillFromArray(Element element, String key, JsonReader json, int depth) throws IOException {
        json.beginArray();
        while (json.hasNext()) {
            JsonToken token = json.peek();
            if (token == JsonToken.BEGIN_OBJECT) {
                fill(addChild(element, key, depth), json, depth + 1);
            } else if (key.equals("data") && (token == JsonToken.NUMBER || token == JsonToken.STRING)) {
                element.addId(json.nextString());
            } else {
                json.skipValue();
            }
        }
        json.endArray();
    }

    private Element addChild(Element parent, String name, int depth) {
        if (depth == DEEPEST || ++elements > MOST_ELEMENTS) {
            throw root.fault("it is too large: the limits are " + MOST_ELEMENTS + " elements, " + DEEPEST + " deep");
        }
        Element child = new Element(root.file(), name);
        parent.children.add(child);
        return child;
    }
}
