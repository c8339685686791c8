package dev.downbeat.web.standins;

import javax.xml.stream.XMLStreamConstants;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.xml.Document;
import org.teavm.jso.dom.xml.Element;
import org.teavm.jso.dom.xml.Node;

/** Walks a document that is already parsed. */
public final class XMLStreamReader {
    private Node node;
    private int event = XMLStreamConstants.START_DOCUMENT;

    XMLStreamReader(Document document) {
        node = document;
    }

    public boolean hasNext() {
        return event != XMLStreamConstants.END_DOCUMENT;
    }

    public int next() {
        boolean opening = event == XMLStreamConstants.START_DOCUMENT || isStartElement();
        Node next = opening ? node.getFirstChild() : node.getNextSibling();
        node = next != null ? next : opening ? node : node.getParentNode();
        event = switch (node.getNodeType()) {
            case Node.DOCUMENT_NODE -> XMLStreamConstants.END_DOCUMENT;
            case Node.ELEMENT_NODE -> next != null ? XMLStreamConstants.START_ELEMENT : XMLStreamConstants.END_ELEMENT;
            case Node.TEXT_NODE, Node.CDATA_SECTION_NODE -> XMLStreamConstants.CHARACTERS;
            default -> XMLStreamConstants.COMMENT;
        };
        return event;
    }

    public int getEventType() {
        return event;
    }

    public boolean isStartElement() {
        return event == XMLStreamConstants.START_ELEMENT;
    }

    public boolean isCharacters() {
        return event == XMLStreamConstants.CHARACTERS;
    }

    public boolean isWhiteSpace() {
        return getText().isBlank();
    }

    public String getText() {
        return node.getTextContent();
    }

    public String getElementText() {
        event = XMLStreamConstants.END_ELEMENT;
        return getText();
    }

    public String getLocalName() {
        return node.getNodeName();
    }

    public int getAttributeCount() {
        return node.getAttributes().getLength();
    }

    public String getAttributeLocalName(int index) {
        return node.getAttributes().item(index).getName();
    }

    public String getAttributeValue(int index) {
        return node.getAttributes().item(index).getValue();
    }

    public @Nullable String getAttributeValue(@Nullable String namespace, String name) {
        return ((Element) node).getAttribute(name);
    }
}
