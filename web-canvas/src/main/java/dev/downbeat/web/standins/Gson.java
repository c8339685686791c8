package dev.downbeat.web.standins;

import com.google.gson.JsonElement;
import com.google.gson.TypeAdapter;
import com.google.gson.internal.Streams;
import com.google.gson.internal.bind.JsonElementTypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;

/** See {@link GsonBuilder}. */
public final class Gson {
    private final boolean indented;

    Gson(boolean indented) {
        this.indented = indented;
    }

    public GsonBuilder newBuilder() {
        return new GsonBuilder();
    }

    public String toJson(JsonElement json) throws IOException {
        StringWriter text = new StringWriter();
        JsonWriter out = new JsonWriter(text);
        out.setIndent(indented ? "  " : "");
        Streams.write(json, out);
        return text.toString();
    }

    public JsonReader newJsonReader(Reader text) {
        return new JsonReader(text);
    }

    public TypeAdapter<JsonElement> getAdapter(Class<JsonElement> type) {
        return JsonElementTypeAdapter.ADAPTER;
    }
}
