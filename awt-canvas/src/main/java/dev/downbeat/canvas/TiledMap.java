package dev.downbeat.canvas;

import dev.downbeat.canvas.internal.assets.Asset;
import dev.downbeat.canvas.internal.tiled.MapContents;
import dev.downbeat.canvas.internal.tiled.MapExport;
import dev.downbeat.canvas.internal.tiled.MapReader;
import dev.downbeat.canvas.internal.tiled.Solids;
import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Platform;
import dev.downbeat.world.picture.Picture;
import io.vavr.Tuple;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;

/**
 * An orthogonal map from the Tiled editor, as {@code .tmx} or {@code .tmj}, with the tilesets, templates and images that
 * it names. One pixel of the map is one unit. It is immutable: read it once and keep it in a constant.
 *
 * <pre>{@code
 * TiledMap map = TiledMap.resource(MyGame.class, "cave.tmx");
 * Kind<Void> scenery = Kind.named("scenery").edges(Edges.FREE).draw((it, world) -> map.picture(world.time()));
 * Walls walls = map.walls();
 * Seq<Entity<Void>> coins = map.objects("coin").map(coin -> COIN.at(coin.place()));
 * }</pre>
 *
 * <p>Layers may be CSV, XML or Base64, plain or with zlib or gzip. Tilesets may be in the map or in files of their own,
 * as one image or a collection. As in Tiled, a tile that its tileset no longer has is drawn as a crossed red box, and
 * the files of an unused tileset or a hidden layer may be missing. A blend mode other than Normal or Add is drawn as
 * Normal, and is listed as {@link #skipped}. No DTD or external entity is ever loaded.
 *
 * <p>A file may have 128 MB, and a million elements nested 100 deep. A map may have 10,000 files, 1,000 layers of
 * 65,535 different tiles each, 65,536 cells on a side, and 2²⁵ cells in all. It may take two thirds of the heap. With a
 * heap of 256 MB, that is enough for any one of these:
 *
 * <ul>
 *   <li>33 million cells, or 16 million in one layer of CSV or JSON;
 *   <li>200,000 plain objects, or 80,000 with two properties each;
 *   <li>800,000 runs of solid tiles;
 *   <li>an image of 4,096 × 4,096 pixels in colour, or 3,200 × 3,200 in grey, where a tile in use counts again.
 * </ul>
 */
public final class TiledMap {
    static {
        // A checksum is taken at every bar, so it must not cost as much as the map is large.
        StandIn.summary(TiledMap.class, it -> Tuple.of(it.bounds(), it.properties(), it.objects.size()));
    }

    private final MapContents map;
    private final Seq<MapObject> objects;

    private TiledMap(MapContents map) {
        this.map = map;
        this.objects = map.objects().map(object -> new MapObject(object, map.names));
    }

    /**
     * Reads a map's file.
     *
     * @throws IOException if that file cannot be read
     * @throws IllegalArgumentException if it is too large or of a kind that is not supported, or nothing in it can be used
     */
    public static TiledMap read(Path file) throws IOException {
        return new TiledMap(MapReader.read(Asset.of(file)));
    }

    /**
     * Reads a map packed with a game, which is found as by {@link Class#getResource}.
     *
     * @throws IllegalArgumentException if there is no such resource, or as {@link #read} does
     */
    public static TiledMap resource(Class<?> beside, String name) {
        return new TiledMap(Asset.readResource(beside, name, MapReader::read));
    }

    /** Returns a line for each part that could not be used, with the reason. Reading also prints them, once. */
    public Seq<String> skipped() {
        return map.names.skipped;
    }

    /** Returns the area that the map covers. An infinite map's is that of its tiles, in whole chunks of 16 by 16. */
    public Rect bounds() {
        return map.bounds;
    }

    /** Returns the width and height of a cell. */
    public Vec tileSize() {
        return map.cell;
    }

    /** Returns the map's own custom properties, as Tiled writes them. */
    public Map<String, String> properties() {
        return map.labels.properties();
    }

    /**
     * Returns the visible layers, with animated tiles as they are at a time. Only what is on the screen costs time to
     * paint, and parallax follows the middle of the screen. Of the objects, only tiles are drawn.
     *
     * <p>Flips, offsets, opacity, tints, groups, repeating image layers and the render order are as in Tiled. An
     * animation stays on a frame of 0 ms. The map's background colour is not drawn; use a backdrop.
     */
    public Picture picture(Duration time) {
        return map.picture(time);
    }

    /**
     * Returns each tile and object that is marked, on any layer, visible or not. A mark is a class, or a property that is
     * true, named {@code solid} or {@code oneWay}, on the thing itself, its layer or a group round that. A tile's collision
     * shapes are a mark too, and each may have its own. Shapes keep their outlines, an ellipse as 24 sides. Square tiles that meet are joined.
     */
    public Walls walls() {
        return map.walls;
    }

    /** Returns the platforms of the {@link #walls}. */
    public Seq<Platform> platforms() {
        return map.walls.platforms();
    }

    /** Returns those of the {@link #platforms()} that reach into an area, at a cost that the map's size does not raise. */
    public Seq<Platform> platformsIn(Rect area) {
        return map.walls.platformsIn(area);
    }

    /**
     * Returns platforms for everything on a layer or in a group, marked or not. Keep the result.
     *
     * @throws IllegalArgumentException if there is no such layer
     */
    public Seq<Platform> platforms(String layer) {
        return Solids.all(map.only(layer));
    }

    /**
     * Returns the tile in the cell at a place, on the top layer that has one there, visible or not. It has its own class and
     * properties, and else its layer's. To look at one layer, ask the map that {@link #only} gives.
     */
    public Option<MapObject> tileAt(Vec place) {
        return map.tileAt(place).map(tile -> new MapObject(tile, map.names));
    }

    /** Returns the objects of every layer, visible or not, in the file's order. */
    public Seq<MapObject> objects() {
        return objects;
    }

    /**
     * Returns the objects whose {@linkplain MapObject#type type} is a word, or that have no type and are named so. There
     * may be none.
     *
     * <p>A slip differs from a name in the map only by case, spaces, {@code _} or {@code -}, or by one letter. Members
     * of a series, such as {@code key1} and {@code key2}, are not slips, and neither are short words that rhyme, such
     * as {@code wall} and {@code ball}.
     *
     * @throws IllegalArgumentException if the word is a slip for one in the map, as "coim" is for "coin"
     */
    public Seq<MapObject> objects(String type) {
        map.names.checkType(type);
        return objects.filter(object -> object.isA(type));
    }

    /**
     * Returns a map of only one layer or group: to draw a foreground over the entities, say. Keep the result.
     *
     * @throws IllegalArgumentException if there is no such layer
     */
    public TiledMap only(String layer) {
        return new TiledMap(map.only(layer));
    }

    /**
     * Returns this without any layer or group that has a name, or object that {@link #objects(String)} finds by it: so as
     * not to draw the coins that have become entities, say. Keep the result.
     *
     * @throws IllegalArgumentException if the name is a slip for one in the map
     */
    public TiledMap without(String name) {
        return new TiledMap(map.without(name));
    }

    /**
     * Writes the whole map to a PNG file as Tiled's {@code tmxrasterizer} does: clear where it is empty, with no parallax,
     * and with outlines for the objects that are not tiles. The file is written whole or not at all.
     *
     * <p>Beside {@code tmxrasterizer} 1.8.2 with {@code --no-smoothing}, on the orthogonal maps that come with Tiled,
     * tile layers are within one level of 255, and whole images differ by a mean of at most 0.12. On the 30 maps of
     * Debian's {@code mrrescue}, that mean is at most 0.15. It differs in these ways:
     *
     * <ul>
     *   <li>Text objects are not drawn, since their fonts are those of the artist's machine.
     *   <li>Tiles that are shrunk, or turned by other than a right angle, are smoothed.
     *   <li>The edges of outlines and of crossed boxes are shaded a little differently.
     *   <li>Objects from templates are drawn, which that version leaves out.
     *   <li>A tint on translucent pixels, or with an alpha of its own, simply multiplies.
     * </ul>
     *
     * @throws IllegalArgumentException if a side would be over 32,768 pixels, or the file is the map or one that it names
     */
    public void writePng(Path file) throws IOException {
        MapExport.write(map, file);
    }

    @Override
    public String toString() {
        return "TiledMap[" + map.name() + "]";
    }
}
