package dev.downbeat.web.standins;

import com.google.gson.Strictness;

/** Of Gson the engine needs only its trees, and not the mapping of classes that a real one brings with it. */
public final class GsonBuilder {
    private boolean indented;

    public GsonBuilder setPrettyPrinting() {
        indented = true;
        return this;
    }

    public GsonBuilder setStrictness(Strictness alwaysLegacy) {
        return this;
    }

    public GsonBuilder serializeNulls() {
        return this;
    }

    public GsonBuilder disableHtmlEscaping() {
        return this;
    }

    public Gson create() {
        return new Gson(indented);
    }
}
