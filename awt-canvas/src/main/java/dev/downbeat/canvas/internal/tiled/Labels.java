package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;

/**
 * What an artist has said about a map, a layer, a tile or an object.
 *
 * @param type what Tiled calls its class, or its type
 * @param properties the members of one that is itself a class are named as {@code outer.inner}
 */
public record Labels(String type, Map<String, String> properties) {
    static final Labels NONE = new Labels("", LinkedHashMap.empty());

    /** A layer in JSON says what kind of layer it is in its "type", so only its "class" is its class. */
    static Labels of(Element element) {
        boolean typed = element.name().matches("objects?|tiles?");
        return new Labels(
                element.string("class", typed ? element.string("type", "") : ""),
                read(element, "", LinkedHashMap.empty()));
    }

    /** Returns these, with whatever they leave unsaid taken from others. */
    Labels over(Labels base) {
        return new Labels(
                type.isEmpty() ? base.type : type,
                properties.foldLeft(base.properties, (all, own) -> all.put(own._1, own._2)));
    }

    /** Tells whether a word is the type, or a property that is true. Letter case, spaces, _ and - do not matter. */
    boolean mark(String word) {
        return properties
                .find(property -> isLike(property._1, word))
                .map(property -> property._2.equalsIgnoreCase("true") || property._2.equals("1"))
                .getOrElse(() -> isLike(type, word));
    }

    /** Tells whether a word is a property that is not true. */
    boolean denies(String word) {
        return properties.exists(property -> isLike(property._1, word)) && !mark(word);
    }

    private static boolean isLike(String written, String word) {
        return written.replaceAll("[-_ ]", "").equalsIgnoreCase(word);
    }

    private static Map<String, String> read(Element owner, String prefix, Map<String, String> before) {
        Map<String, String> all = before;
        for (Element listed : owner.children("properties")) {
            if (listed.has("name")
                    && (listed.has("value") || listed.child("value").isPresent())) {
                all = property(listed, prefix, all);
            } else if (listed.children().isEmpty()) {
                // Before Tiled 1.2, JSON had them all in one object.
                all = members(listed, prefix, all);
            }
            for (Element property : listed.children("property")) {
                all = property(property, prefix, all);
            }
        }
        return all;
    }

    private static Map<String, String> property(Element property, String prefix, Map<String, String> before) {
        String name = prefix + property.string("name");
        if (!property.string("type", "").equals("class")) {
            return before.put(name, property.string("value", property.text()));
        }
        return property.child("value")
                .map(value -> members(value, name + ".", before))
                .orElseGet(() -> read(property, name + ".", before));
    }

    static Map<String, String> members(Element object, String prefix, Map<String, String> before) {
        Map<String, String> all = before;
        for (var member : object.attributes().entrySet()) {
            all = all.put(prefix + member.getKey(), member.getValue());
        }
        for (Element inner : object.children()) {
            all = members(inner, prefix + inner.name() + ".", all);
        }
        return all;
    }
}
