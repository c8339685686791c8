package dev.downbeat.web.standins;

import org.jspecify.annotations.Nullable;

public class XMLStreamException extends Exception {
    XMLStreamException(String message) {
        super(message);
    }

    public @Nullable Location getLocation() {
        return null;
    }
}
