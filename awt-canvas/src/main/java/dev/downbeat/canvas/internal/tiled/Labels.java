package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What an artist has said about a map, a layer, a tile or an object.
 *
 * @param type what Tiled calls its class, or its type
 * @param properties the members of one that is itself a class are named as {@code outer.inner}, and the items of a list as {@code list.0}
 */
public record Labels(String type, Map<String, String> properties) {
    static final Labels NONE = new Labels("", LinkedHashMap.empty());

    static final String SOLID = "solid";
    static final String ONE_WAY = "oneway";

    private static final Pattern INDEX = Pattern.compile("\\.\\d++(?![^.])");

    /** A layer in JSON says what kind of layer it is in its "type", so only its "class" is its class. */
    static Labels of(Element element) {
        boolean typed = element.name().matches("objects?|tiles?");
        return new Labels(
                element.string("class", typed ? element.string("type", "") : ""),
                read(element, "", LinkedHashMap.empty()));
    }

    /** Returns these, with whatever they leave unsaid taken from others. */
    Labels over(Labels base) {
        // A list takes the place of another whole, however short it is.
        Map<String, String> kept =
                properties.isEmpty() ? base.properties : base.properties.filterKeys(key -> !isItemOfOwnList(key));
        return new Labels(
                type.isEmpty() ? base.type : type, properties.foldLeft(kept, (all, own) -> all.put(own._1, own._2)));
    }

    /** Like {@link #over}, for finding walls: a class that says nothing of them does not hide that of what holds it. */
    Labels inside(Labels holder) {
        return new Labels(isLike(type, SOLID) || isLike(type, ONE_WAY) ? type : "", properties).over(holder);
    }

    private boolean isItemOfOwnList(String key) {
        Matcher index = INDEX.matcher(key);
        return index.find() && properties.containsKey(key.substring(0, index.start()));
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
            if (listed.isInArray()) {
                all = property(listed, prefix + listed.string("name"), all);
            } else if (listed.children().isEmpty()) {
                // Before Tiled 1.2, JSON had them all in one object.
                all = members(listed, prefix, all);
            }
            for (Element property : listed.children("property")) {
                all = property(property, prefix + property.string("name"), all);
            }
        }
        return all;
    }

    private static Map<String, String> property(Element property, String name, Map<String, String> before) {
        return switch (property.string("type", "")) {
            case "list" -> list(property.children("item", "value"), name, before);
            case "class" ->
                property.child("value")
                        .map(value -> members(value, name + ".", before))
                        .orElseGet(() -> read(property, name + ".", before));
            default -> before.put(name, property.string("value", property.text()));
        };
    }

    /** The list itself is its items with commas between. An item that is a class has no text but its members'. */
    private static Map<String, String> list(List<Element> items, String name, Map<String, String> before) {
        Map<String, String> all = before;
        StringJoiner whole = new StringJoiner(", ");
        for (int i = 0; i < items.size(); i++) {
            String key = name + "." + i;
            all = property(items.get(i), key, all);
            all = all.containsKey(key) ? all : all.put(key, "");
            whole.add(all.get(key).get());
        }
        return all.put(name, whole.toString());
    }

    static Map<String, String> members(Element object, String prefix, Map<String, String> before) {
        Map<String, String> all = before;
        for (var member : object.attributes().entrySet()) {
            all = all.put(prefix + member.getKey(), member.getValue());
        }
        var lists = new TreeMap<String, List<Element>>();
        for (Element inner : object.children()) {
            if (inner.isInArray()) {
                lists.computeIfAbsent(inner.name(), none -> new ArrayList<>()).add(inner);
            } else {
                all = members(inner, prefix + inner.name() + ".", all);
            }
        }
        for (var list : lists.entrySet()) {
            all = list(list.getValue(), prefix + list.getKey(), all);
        }
        return all;
    }
}
