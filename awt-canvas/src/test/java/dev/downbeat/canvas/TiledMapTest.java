package dev.downbeat.canvas;

import static dev.downbeat.canvas.Maps.layer;
import static dev.downbeat.canvas.Maps.letters;
import static dev.downbeat.canvas.Maps.tmx;
import static java.time.Duration.ZERO;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Platform;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.HashMap;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a game gets from a map. Tiled itself exported cave.tmj from cave.tmx. */
class TiledMapTest {
    @TempDir
    Path folder;

    private TiledMap read(String text) throws IOException {
        return TiledMap.read(Files.writeString(Maps.unpack(folder).resolve("map.tmx"), text));
    }

    private static TiledMap cave(String extension) {
        return TiledMap.resource(TiledMapTest.class, "maps/cave." + extension);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void aMapGivesItsPictureWithTilesAnimated(String form) {
        TiledMap map = cave(form);

        assertThat(map.bounds()).isEqualTo(Rect.of(0, 0, 8, 6));
        assertThat(letters(map.picture(ofMillis(99)), 8, 6))
                .isEqualTo("rg..yyyy bw..yyyy bbbb.... bbbb.... bbbb..gg bbbb..gg");
        assertThat(letters(map.picture(ofMillis(100)), 8, 1)).isEqualTo("rg..gggg");
        assertThat(letters(map.picture(ofMillis(150)), 8, 1)).isEqualTo("rg..yyyy");
        assertThat(map.picture(ZERO)).isEqualTo(map.picture(ZERO));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void aMapGivesWhatIsMarkedAsPlatforms(String form) {
        Platform block = Platform.solid(Rect.of(0, 2, 4, 4));
        Platform flippedShape = Platform.solid(Rect.of(7, 4, 1, 2));

        assertThat(cave(form).platforms()).containsExactly(block, flippedShape, Platform.oneWay(Rect.of(4, 3, 2, 1)));
        assertThat(cave(form).platformsIn(Rect.of(6.5, 0, 9, 9))).containsExactly(flippedShape);
        assertThat(cave(form).platforms("scenery"))
                .containsExactly(Platform.solid(Rect.of(0, 0, 2, 2)), block, flippedShape);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tmx", "tmj"})
    void objectsHaveWhatTheirTemplatesAndTilesSay(String form) {
        TiledMap map = cave(form);
        MapObject coin = map.objects("coin").head();

        assertThat(map.objects("coin").map(it -> it.number("worth", 0))).containsExactly(5.0, 9.0);
        assertThat(coin.name()).isEqualTo("gold");
        assertThat(coin.place()).isEqualTo(Vec.of(5, 1));
        assertThat(coin.is("shiny")).isTrue();
        assertThat(letters(coin.picture(ZERO).at(1, 1), 3, 2)).isEqualTo("yy. yy.");
        assertThat(map.objects("start").map(MapObject::place)).containsExactly(Vec.of(1, 1));
        assertThat(map.objects("patrol").head().points()).containsExactly(Vec.of(2, 1), Vec.of(2, 3), Vec.of(1, 3));
        assertThat(map.properties()).isEqualTo(HashMap.of("bpm", "120", "story", "Once\nupon a time"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> coin.number("shiny", 0))
                .withMessageContaining("object 1 \"gold\" of layer \"things\"");
    }

    @Test
    void layersAndObjectsCanBeLeftOut() {
        TiledMap map = cave("tmx");

        assertThat(letters(map.without("coin").picture(ZERO), 8, 1)).isEqualTo("rg......");
        assertThat(letters(map.without("scenery").picture(ZERO), 8, 1)).isEqualTo("....yyyy");
        assertThat(letters(map.only("things").picture(ZERO), 8, 1)).isEqualTo("....yyyy");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> map.only("Ground"))
                .withMessageContaining("[scenery, ground, things, zones]");
    }

    @ParameterizedTest
    @CsvSource({
        "0, rg bw",
        "8, gr wb",
        "4, bw rg",
        "C, wb gr",
        "2, rb gw",
        "A, br wg",
        "6, gw rb",
        "E, wg br",
        "1, rg bw"
    })
    void tilesAreFlippedDiagonallyFirst(String bits, String pixels) throws IOException {
        long id = Long.parseLong(bits + "0000001", 16);

        assertThat(letters(read(tmx("", layer("", id + ",0"))).picture(ZERO), 2, 2))
                .isEqualTo(pixels);
    }

    @Test
    void groupsAddTheirOffsetsAndMultiplyTheirTintsAndOpacities() throws IOException {
        TiledMap map = read(tmx(
                "",
                "<group offsetx='1' opacity='0.5' tintcolor='#ff00ff'>"
                        + layer("offsetx='1' offsety='-1' opacity='0.5' tintcolor='#ffff00'", "1,3") + "</group>"));

        assertThat(Painter.of(4, 1).paint(map.picture(ZERO), Vec.of(4, 1)).getRGB(3, 0))
                .isEqualTo(0xFF400000);
        assertThat(map.platforms()).containsExactly(Platform.solid(Rect.of(4, -1, 2, 2)));
    }

    @Test
    void parallaxFollowsTheMiddleOfTheView() throws IOException {
        Picture far = read(tmx("parallaxoriginx='4'", layer("parallaxx='0.5'", "0,3")))
                .picture(ZERO);

        assertThat(letters(far, 8, 1)).isEqualTo("..bb....");
        assertThat(letters(far.at(-2, 0), 8, 1)).isEqualTo(".bb.....");
    }

    @Test
    void anImageLayerRepeatsForEver() throws IOException {
        Picture image = read(tmx(
                        "",
                        "<imagelayer offsetx='1' repeatx='1'><image source='../art/tiles.png' trans='0000ff'/></imagelayer>"))
                .picture(ZERO);

        assertThat(letters(image.at(8_000_000, 0), 10, 3)).isEqualTo("grgyy..ggr g.wyy..gg. ..........");
    }

    @Test
    void aTileLargerThanItsCellStandsOnItAndIsSeenFromOutsideIt() throws IOException {
        TiledMap map = read(tmx(
                "",
                "<tileset firstgid='9' name='loose' tilewidth='8' tileheight='2'><tileoffset x='1' y='2'/>"
                        + "<tile id='7'><image source='../art/tiles.png'/></tile></tileset>" + layer("", "16,0")));

        assertThat(letters(map.picture(ZERO).at(-5, -2), 5, 1)).isEqualTo("bbgg.");
    }

    @Test
    void aTileThatItsTilesetLacksIsACrossedBoxThatFillsItsCell() throws IOException {
        TiledMap map = read(
                tmx("", layer("", "99,0")).replace("tilewidth='2' tileheight='2'", "tilewidth='12' tileheight='9'"));

        assertThat(letters(map.picture(ZERO), 13, 10))
                .startsWith("rrrrrrrrrrrr. r")
                .endsWith("r. rrrrrrrrrrrr. .............");
    }

    @Test
    void anAnimatedTileStaysOnAFrameOfNoLength() throws IOException {
        TiledMap map = read(tmx(
                "",
                "<tileset firstgid='9' tilewidth='2' tileheight='2'><image source='../art/tiles.png'/><tile id='0'><animation>"
                        + "<frame tileid='1' duration='100'/><frame tileid='2' duration='0'/><frame tileid='3' duration='100'/>"
                        + "</animation></tile></tileset>" + layer("", "9,0")));

        assertThat(Stream.of(0, 150, 250).map(millis -> letters(map.picture(Duration.ofMillis(millis)), 1, 1)))
                .containsExactly("y", "b", "b");
    }

    @Test
    void aTileObjectWithANegativeWidthIsMirroredAboutItsOrigin() throws IOException {
        TiledMap map = read(tmx("", "<objectgroup><object gid='1' x='2' y='2' width='-2' height='2'/></objectgroup>"));

        assertThat(letters(map.picture(ZERO), 4, 2)).isEqualTo("gr.. wb..");
    }

    @Test
    void anImageLayerWithNoImageStillWidensTheExportedImage() throws IOException {
        Path png = folder.resolve("map.png");
        read(tmx("", "<imagelayer offsetx='3'/>")).writePng(png);

        assertThat(ImageIO.read(png.toFile()).getWidth()).isEqualTo(7);
    }

    @Test
    void anInfiniteMapCanHaveChunksFarApart() throws IOException {
        TiledMap map = read(tmx(
                "infinite='1'",
                "<layer width='2' height='1'><data encoding='csv'><chunk x='-60000' y='-1' width='1' height='1'>3</chunk>"
                        + "<chunk x='60000' y='60000' width='2' height='1'>3,3</chunk></data></layer>"));

        assertThat(map.bounds()).isEqualTo(Rect.of(-120_000, -32, 240_032, 120_064));
        assertThat(letters(map.picture(ZERO).at(120_001, 2), 4, 1)).isEqualTo(".bb.");
        assertThat(map.platformsIn(Rect.of(119_999, 119_999, 2, 2)))
                .containsExactly(Platform.solid(Rect.of(120_000, 120_000, 4, 2)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> map.writePng(folder.resolve("huge.png")))
                .withMessageContaining("up to 32768");
    }

    @Test
    void findingPlatformsByAreaAgreesWithTryingEachOne() throws IOException {
        StringBuilder objects = new StringBuilder();
        for (int i = 0; i < 500; i++) {
            objects.append("<object x='%d' y='%d' width='%d' height='90'/>"
                    .formatted(i * 377 % 4000 - 2000, i * 991 % 4000 - 2000, i % 50 == 0 ? 30_000 : 200));
        }
        TiledMap map = read(tmx("", "<objectgroup class='Solid'>" + objects + "</objectgroup>"));

        assertThat(map.platforms()).hasSize(500);
        for (int i = -20; i < 20; i++) {
            Rect area = Rect.of(97 * i, -83 * i, 600, 400);
            assertThat(map.platformsIn(area))
                    .isNotEmpty()
                    .containsExactlyElementsOf(
                            map.platforms().filter(it -> it.bounds().overlaps(area)));
        }
    }

    @Test
    void anExportedImageIsClearWhereTheMapIsEmptyAndMakesRoomForOffsets() throws IOException {
        Path png = folder.resolve("map.png");
        read(tmx("", layer("offsety='300' opacity='0.5'", "0,3"))).writePng(png);

        BufferedImage image = ImageIO.read(png.toFile());
        assertThat(Vec.of(image.getWidth(), image.getHeight())).isEqualTo(Vec.of(4, 302));
        assertThat(image.getRGB(3, 299)).isZero();
        assertThat(image.getRGB(3, 300)).isEqualTo(0x7F0000FF);
    }

    @Test
    void aMapsOwnImageIsNeverWrittenOver() throws IOException {
        TiledMap map = read(tmx("", layer("", "1,1")));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> map.writePng(folder.resolve("art/tiles.png")))
                .withMessageContaining("a part of the map");
        assertThat(folder.resolve("art/tiles.png")).hasBinaryContent(Maps.resource("art/tiles.png"));
    }

    @Test
    void norIsAFileThatItNamesButDoesNotRead() throws IOException {
        TiledMap map = read(tmx("", """
                <properties><property name='normals' type='file' value='bumps.png'/></properties>
                <tileset firstgid='90' name='props' tilewidth='2' tileheight='2'>
                  <tile id='0'><image source='..\\art\\spare.png'/></tile>
                  <tile id='1'><image source='../art'/></tile>
                </tileset>
                <imagelayer name='damaged' opacity='x'><image source='sky.png'/></imagelayer>""" + layer("", "1,1")));

        for (String name : new String[] {"art/spare.png", "maps/bumps.png", "maps/sky.png"}) {
            Path art = Files.writeString(folder.resolve(name), "art");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> map.writePng(art))
                    .withMessageContaining("a part of the map");
            assertThat(art).hasContent("art");
        }
        map.writePng(folder.resolve("map.png"));
    }

    @Test
    void aSlipInANameIsAnErrorButALevelMayLackAThing() {
        TiledMap cave = TiledMap.resource(Maps.class, "maps/cave.tmx");
        MapObject coin = cave.objects("coin").head();

        assertThatIllegalArgumentException()
                .isThrownBy(() -> cave.objects("coim"))
                .withMessageContaining("did you mean \"coin\"?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cave.without("scenry"))
                .withMessageContaining("did you mean \"scenery\"?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cave.only("scenery").without("Coins"))
                .withMessageContaining("did you mean \"coin\"?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> coin.number("wroth", 1))
                .withMessageContaining("did you mean \"worth\"?");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> coin.is("shiney"))
                .withMessageContaining("did you mean \"shiny\"?");
        assertThat(cave.objects("dragon")).isEmpty();
        assertThat(cave.without("dragon").objects()).isEqualTo(cave.objects());
        assertThat(cave.without("coin").objects("coin")).isEmpty();
        assertThat(cave.objects("start").head().number("worth", 3)).isEqualTo(3);
    }
}
