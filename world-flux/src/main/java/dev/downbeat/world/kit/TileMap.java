package dev.downbeat.world.kit;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Layers of square tiles, typed as text. The top left corner is the origin.
 *
 * <pre>{@code
 * TileMap.of(16, Tile.of('#', "solid").draw(BRICK), Tile.of('o', "coin")).layer("ground", """
 *         ..o..
 *         #####
 *         """)
 * }</pre>
 *
 * <p>Naming a layer that is not there, or a property that no tile of the legend has, throws
 * {@link IllegalArgumentException}.
 */
public final class TileMap {
    static {
        StandIn.equal(TileMap.class, Parts.class, it -> it.parts, it -> new TileMap(it.tileSize, it.legend, it.layers));
    }

    private static final String EMPTY = ". ";

    private record Parts(double tileSize, Map<Character, Tile> legend, Map<String, Array<String>> layers) {}

    private final Parts parts;
    private final int columns;
    private final int rows;

    private TileMap(double tileSize, Map<Character, Tile> legend, Map<String, Array<String>> layers) {
        this.parts = new Parts(tileSize, legend, layers);
        this.rows = layers.isEmpty() ? 0 : layers.head()._2.size();
        this.columns = layers.isEmpty() ? 0 : layers.head()._2.head().length();
    }

    /**
     * Returns a map with no layers yet. A full stop or a space is an empty cell, unless the legend has a tile for it.
     *
     * @param tileSize the width and height of a tile, in units
     */
    public static TileMap of(double tileSize, Tile... legend) {
        Map<Character, Tile> bySymbol = LinkedHashMap.empty();
        for (Tile tile : legend) {
            if (bySymbol.containsKey(tile.symbol())) {
                throw new IllegalArgumentException("the legend has '" + tile.symbol() + "' twice; give it one tile");
            }
            bySymbol = bySymbol.put(tile.symbol(), tile);
        }
        return new TileMap(Amounts.positive("a tile's size", tileSize), bySymbol, LinkedHashMap.empty());
    }

    /**
     * Returns this with a layer on top, or in place of one with the same name. The kind of line end makes no difference,
     * nor do blank lines before and after the rows, indentation that they share, or spaces past their ends. These
     * are trimmed, so a top row of spaces is no row: type full stops, or use {@link #layerAsWritten}.
     *
     * @param text one character a tile, one line a row
     * @throws IllegalArgumentException if there are no rows, a character is not in the legend, the rows differ in
     *     length, or the layer's size differs from the others'
     */
    public TileMap layer(String name, String text) {
        String what = "layer \"" + name + '"';
        Array<String> typed = rowsOf(what, text);
        for (int row = 0; row < typed.size(); row++) {
            requireKnownSymbols(what, row, typed.get(row));
            Tiles.requireWidth(what, row, typed.get(row).length(), typed.head().length());
        }
        if (!parts.layers.remove(name).isEmpty()
                && (typed.size() != rows || typed.head().length() != columns)) {
            throw new IllegalArgumentException(what + " is " + typed.head().length() + " by " + typed.size()
                    + " tiles, where each layer must be " + columns + " by " + rows
                    + "; blank rows and margins are trimmed, so type . for nothing, or use layerAsWritten");
        }
        return new TileMap(parts.tileSize, parts.legend, parts.layers.put(name, typed));
    }

    /**
     * Returns this with a layer that is read cell for cell, as a file should be: every line is a row and every character
     * a cell, even if it is blank. A layer that has fewer rows or shorter ones than the map is empty beyond them, and one
     * that has more makes the map grow, so it does not matter whether an editor kept spaces at the ends of lines.
     *
     * @throws IllegalArgumentException if a character is not in the legend
     */
    public TileMap layerAsWritten(String name, String text) {
        Array<String> typed = Array.ofAll(text.replaceFirst("^\uFEFF", "").lines());
        typed.forEachWithIndex((symbols, row) -> requireKnownSymbols("layer \"" + name + '"', row, symbols));
        Map<String, Array<String>> layers = parts.layers.put(name, typed);
        int height = layers.values().map(Array::size).fold(1, Math::max);
        int width = layers.values().flatMap(lines -> lines).map(String::length).fold(1, Math::max);
        return new TileMap(
                parts.tileSize,
                parts.legend,
                layers.mapValues(lines ->
                        lines.padTo(height, "").map(line -> line + " ".repeat(width - line.length()))));
    }

    /** Returns the area that the map covers, in units. */
    public Rect bounds() {
        return Rect.of(0, 0, columns * parts.tileSize, rows * parts.tileSize);
    }

    /** Returns the tile in a cell, or none if the cell is empty or off the map. */
    public Option<Tile> tileAt(String layer, Cell cell) {
        return tileAt(rowsIn(layer), cell);
    }

    /** Returns the cells whose tiles have a property, in reading order: where to put the coins, say. */
    public Seq<Cell> cells(String layer, String property) {
        Array<String> typed = rowsIn(layer);
        Predicate<Tile> test = having(property);
        return cellsIn(bounds()).filter(cell -> tileAt(typed, cell).exists(test));
    }

    /** Returns a few rectangles that cover the tiles that have a property, as {@link Tiles#merge} finds them. */
    public Seq<Rect> merge(String layer, String property) {
        return merge(layer, having(property));
    }

    /** Returns a few rectangles that cover the tiles that pass a test, as {@link Tiles#merge} finds them. */
    public Seq<Rect> merge(String layer, Predicate<Tile> solid) {
        Array<String> typed = rowsIn(layer);
        return Tiles.merge(
                columns, rows, parts.tileSize, cell -> tileAt(typed, cell).exists(solid));
    }

    /** Returns the tiles that have a property as walls. Keep the result. */
    public Walls walls(String layer, String property) {
        return Walls.of(merge(layer, property).map(Platform::solid));
    }

    /** Returns all the layers drawn, the first at the back. Keep the result, rather than making it for each frame. */
    public Picture picture() {
        return Picture.group(parts.layers.toList().map(layer -> picture(layer._1, bounds())));
    }

    /** Returns the tiles of one layer whose cells overlap an area, such as what the camera sees. */
    public Picture picture(String layer, Rect view) {
        Array<String> typed = rowsIn(layer);
        return Picture.group(cellsIn(view)
                .flatMap(cell -> tileAt(typed, cell)
                        .map(Tile::picture)
                        .filter(picture -> !picture.equals(Picture.empty()))
                        .map(picture -> picture.at(cell.centre(parts.tileSize)))));
    }

    private Seq<Cell> cellsIn(Rect area) {
        Cell first = Cell.at(Vec.of(area.x(), area.y()), parts.tileSize);
        var cells = new ArrayList<Cell>();
        for (int row = Math.max(0, first.row()); row < rows && row * parts.tileSize < area.bottom(); row++) {
            for (int column = Math.max(0, first.column());
                    column < columns && column * parts.tileSize < area.right();
                    column++) {
                cells.add(Cell.of(column, row));
            }
        }
        return Array.ofAll(cells);
    }

    private Option<Tile> tileAt(Array<String> typed, Cell cell) {
        boolean onMap = cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns;
        return onMap ? parts.legend.get(typed.get(cell.row()).charAt(cell.column())) : Option.none();
    }

    private Array<String> rowsIn(String layer) {
        return parts.layers
                .get(layer)
                .getOrElseThrow(() -> new IllegalArgumentException("there is no layer \"" + layer + "\"; the map has "
                        + parts.layers.toList().map(named -> named._1).mkString("[", ", ", "]")));
    }

    private Predicate<Tile> having(String property) {
        Seq<String> known = parts.legend.values().flatMap(Tile::properties).distinct();
        if (!known.contains(property)) {
            throw new IllegalArgumentException(
                    "no tile is \"" + property + "\"; the legend has " + known.mkString("[", ", ", "]"));
        }
        return tile -> tile.is(property);
    }

    private void requireKnownSymbols(String what, int row, String symbols) {
        for (int column = 0; column < symbols.length(); column++) {
            char symbol = symbols.charAt(column);
            if (!parts.legend.containsKey(symbol) && EMPTY.indexOf(symbol) < 0) {
                int whole = symbols.codePointAt(column);
                String shown = symbol > ' ' && symbol <= '~' ? "'" + symbol + "'" : String.format("U+%04X", whole);
                throw new IllegalArgumentException(
                        what + " has " + shown + " in row " + (row + 1) + ", column " + (column + 1) + "; use one of \""
                                + parts.legend.keySet().mkString() + "\", or . for nothing");
            }
        }
    }

    private static Array<String> rowsOf(String what, String text) {
        Array<String> lines = Array.ofAll(text.replaceFirst("^\uFEFF", "").lines())
                .dropWhile(String::isBlank)
                .dropRightWhile(String::isBlank);
        if (lines.isEmpty()) {
            throw new IllegalArgumentException(what + " has no rows; type one character a tile, one line a row");
        }
        int indent = lines.filter(line -> !line.isBlank())
                .map(line -> line.length() - line.stripLeading().length())
                .reduce(Math::min);
        int end = lines.map(line -> line.stripTrailing().length()).reduce(Math::max);
        return lines.map(line -> line.substring(Math.min(indent, line.length()), Math.min(end, line.length())));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TileMap that && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return parts.hashCode();
    }

    @Override
    public String toString() {
        return "TileMap" + Amounts.fieldsOf(parts);
    }
}
