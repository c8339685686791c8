package dev.downbeat.canvas.internal.assets;

import dev.downbeat.streams.internal.UserText;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * An element of XML, or an object of JSON, whose members are its attributes and children. It knows its file, so whatever
 * is wrong with it can be told in one line.
 */
public final class Element {
    private static final double LARGEST = 1e9;
    private static final Pattern NUMBER =
            Pattern.compile("[-+]?(\\d{1,30}(\\.\\d{0,40})?|\\.\\d{1,40})([eE][-+]?\\d{1,3})?");

    final Map<String, String> attributes = new LinkedHashMap<>(4);
    final List<Element> children = new ArrayList<>(0);
    String text = "";

    private final Asset file;
    private final String name;
    private int[] ids = {};
    private int idCount;

    Element(Asset file, String name) {
        this.file = file;
        this.name = name;
    }

    public Asset file() {
        return file;
    }

    /** Returns its tag, or in JSON the key that it or its array is under. */
    public String name() {
        return name;
    }

    public Map<String, String> attributes() {
        return attributes;
    }

    public String text() {
        return text;
    }

    public List<Element> children() {
        return children;
    }

    /** Returns the children that have any of some names, in order. */
    public List<Element> children(String... names) {
        List<String> wanted = Arrays.asList(names);
        return children.stream().filter(child -> wanted.contains(child.name)).toList();
    }

    public Optional<Element> child(String name) {
        return children.stream().filter(child -> child.name.equals(name)).findFirst();
    }

    public Element requiredChild(String name) {
        return child(name).orElseThrow(() -> lacks(name));
    }

    /** Returns the tile ids that it lists one by one, which are too many to keep as elements. */
    public int[] ids() {
        return Arrays.copyOf(ids, idCount);
    }

    /** Adds a tile id, which is an unsigned 32-bit number. */
    public void addId(String digits) {
        if (idCount == ids.length) {
            ids = Arrays.copyOf(ids, 2 * idCount + 16);
        }
        ids[idCount++] = id(digits);
    }

    public int id(String digits) {
        try {
            // A script that has only one kind of number writes 3 as 3.0.
            String bare = digits.strip();
            return Integer.parseUnsignedInt(bare, 0, bare.length() - (bare.endsWith(".0") ? 2 : 0), 10);
        } catch (NumberFormatException e) {
            throw fault(UserText.quoted(digits.strip()) + " is not a tile's id");
        }
    }

    public boolean has(String key) {
        return attributes.containsKey(key);
    }

    public String string(String key, String otherwise) {
        return attributes.getOrDefault(key, otherwise);
    }

    public String string(String key) {
        String value = attributes.get(key);
        if (value == null) {
            throw lacks(key);
        }
        return value;
    }

    public boolean flag(String key, boolean otherwise) {
        return has(key)
                ? string(key).equalsIgnoreCase("true")
                        || (!string(key).equalsIgnoreCase("false") && whole(key, 0, 1) == 1)
                : otherwise;
    }

    public double number(String key, double otherwise) {
        return has(key) ? numberIn(key, string(key)) : otherwise;
    }

    /** Reads a number that is a part of an attribute. */
    public double numberIn(String key, String text) {
        double number = NUMBER.matcher(text.strip()).matches() ? Double.parseDouble(text.strip()) : Double.NaN;
        if (!(Math.abs(number) <= LARGEST)) {
            throw fault(describe() + " has " + UserText.quoted(text) + " for its " + key
                    + "; use a number, with a full stop for its point, of at most a billion");
        }
        return number;
    }

    public int whole(String key, int least, int most) {
        double number = numberIn(key, string(key));
        if (number != Math.rint(number) || number < least || number > most) {
            throw fault(describe() + " has " + UserText.quoted(string(key)) + " for its " + key
                    + "; use a whole number from " + least + " to " + most);
        }
        return (int) number;
    }

    public int whole(String key, int least, int most, int otherwise) {
        return has(key) ? whole(key, least, most) : otherwise;
    }

    /** Returns this with whatever attributes it lacks taken from another, and the other's children before its own. */
    public Element over(Element base) {
        Element merged = new Element(file, name);
        for (Element source : List.of(base, this)) {
            merged.attributes.putAll(source.attributes);
            merged.children.addAll(source.children);
        }
        return merged;
    }

    /** Returns words for this, such as {@code layer "Ground"}. */
    public String describe() {
        String kind = name.matches("(layer|tileset|object|tile|chunk|frame|frameTag)s")
                ? name.substring(0, name.length() - 1)
                : UserText.quoted(name).replace("\"", "");
        return kind.isEmpty() ? "it" : has("name") ? kind + " " + UserText.quoted(string("name")) : "the " + kind;
    }

    public IllegalArgumentException fault(String what) {
        return new IllegalArgumentException(file.name() + ": " + what);
    }

    private IllegalArgumentException lacks(String key) {
        return fault(describe() + " has no \"" + key + '"');
    }
}
