package dev.downbeat.web.standins;

import java.io.Reader;
import java.util.stream.Collectors;
import org.teavm.jso.dom.xml.DOMParser;
import org.teavm.jso.dom.xml.Document;
import org.teavm.jso.dom.xml.Element;

/** The browser's parser, which fetches nothing that a document names. */
public final class XMLInputFactory {
    public static XMLInputFactory newDefaultFactory() {
        return new XMLInputFactory();
    }

    public void setProperty(String name, Object value) {}

    public XMLStreamReader createXMLStreamReader(Reader source) throws XMLStreamException {
        String text = new BufferedReader(source).lines().collect(Collectors.joining("\n"));
        Document document = new DOMParser().parseFromString(text, "application/xml");
        Element fault = document.querySelector("parsererror");
        if (fault != null) {
            throw new XMLStreamException(fault.getTextContent());
        }
        return new XMLStreamReader(document);
    }
}
