package dev.downbeat.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.kit.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledWallsTest {
    private static final String TILESET = """
            <tileset firstgid='20' name='own' tilewidth='2' tileheight='2'><image source='../art/tiles.png'/>
              <tile id='0'><objectgroup><object x='0' y='2'><polygon points='0,0 2,0 2,-2'/></object></objectgroup></tile>
              <tile id='1' type='lava'><properties><property name='damage' type='int' value='3'/></properties></tile>
              <tile id='2' type='solid'/>
            </tileset>""";

    @TempDir
    Path folder;

    @Test
    void aTilesSlopeKeepsItsShapeAndFlipsWithIt() throws IOException {
        Walls walls = read(Maps.layer("", "20," + (20 + 0x80000000L))).walls();

        assertThat(heightAt(walls, 0.5)).isCloseTo(1.5, within(1e-9));
        assertThat(heightAt(walls, 2.5)).isCloseTo(0.5, within(1e-9));
    }

    @Test
    void ellipsesLinesAndTurnedObjectsKeepTheirShapes() throws IOException {
        Walls walls = read("""
                        <objectgroup name='walls' class='solid'>
                          <object x='0' y='0' width='200' height='100'><ellipse/></object>
                          <object x='300' y='0'><polyline points='0,0 50,50 100,0'/></object>
                          <object x='500' y='0' width='100' height='100' rotation='45'/>
                          <object x='700' y='0'><point/></object>
                        </objectgroup>""").walls();

        assertThat(heightAt(walls, 40)).isCloseTo(10, within(0.6));
        assertThat(heightAt(walls, 320)).isCloseTo(20, within(1e-9));
        assertThat(walls.contains(Vec.of(350, 10))).isFalse();
        assertThat(heightAt(walls, 470)).isCloseTo(30, within(1e-9));
        assertThat(walls.platforms()).hasSize(4);
    }

    @Test
    void aCapsuleHasRoundEndsAndFlatSides() throws IOException {
        Walls walls = read("""
                <objectgroup name='walls' class='solid'>
                  <object x='0' y='0' width='300' height='100'><capsule/></object>
                  <object x='400' y='0' width='100' height='300'><capsule/></object>
                </objectgroup>""").walls();

        assertThat(walls.platforms().map(Platform::bounds))
                .containsExactly(Rect.of(0, 0, 300, 100), Rect.of(400, 0, 100, 300));
        for (double x : new double[] {20, 280, 420, 480}) {
            assertThat(heightAt(walls, x)).isCloseTo(10, within(0.6));
        }
        assertThat(heightAt(walls, 60)).isCloseTo(0, within(1e-9));
        assertThat(walls.contains(Vec.of(401, 240))).isTrue();
    }

    @Test
    void aOneWayLayerKeepsWhatHasAClassOfItsOwnUnlessThatIsSolid() throws IOException {
        TiledMap map = read(Maps.layer("class='oneWay'", "21,22") + """
                <objectgroup name='bridges' class='oneWay'>
                  <object type='bridge' x='0' y='9' width='4' height='1'/>
                </objectgroup>""");

        assertThat(map.platforms())
                .containsExactlyInAnyOrder(
                        Platform.oneWay(Rect.of(0, 0, 2, 2)),
                        Platform.solid(Rect.of(2, 0, 2, 2)),
                        Platform.oneWay(Rect.of(0, 9, 4, 1)));
    }

    @Test
    void aGroupsClassReachesThroughLayersAndGroupsThatHaveTheirOwn() throws IOException {
        String inner = "<group class='cave'>" + Maps.layer("class='terrain'", "21,1") + "</group>";
        TiledMap solid = read("<group class='solid'>" + inner + "</group>");

        assertThat(solid.platforms()).containsExactly(Platform.solid(Rect.of(0, 0, 4, 2)));
        assertThat(solid.tileAt(Vec.of(1, 1)).get().type()).isEqualTo("lava");
        assertThat(read("<group class='oneWay'>" + inner + "</group>").platforms())
                .containsExactly(Platform.oneWay(Rect.of(0, 0, 4, 2)));
    }

    @Test
    void aCollisionShapeHasItsOwnClassPropertiesAndTemplate() throws IOException {
        Files.writeString(
                Maps.unpack(folder).resolve("ledge.tx"),
                "<template><object type='oneWay' width='2' height='1'/></template>");
        String tileset = """
                <tileset firstgid='40' name='shapes' tilewidth='2' tileheight='2'><image source='../art/tiles.png'/>
                  <tile id='0'><objectgroup>
                    <object type='stone' x='0' y='0' width='2' height='1'/>
                    <object type='oneWay' x='0' y='2' width='2' height='1'/>
                    <object template='ledge.tx' x='0' y='4'/>
                    <object template='gone.tx' x='0' y='6'/>
                    <object x='0' y='8' width='2' height='1'>
                      <properties><property name='solid' type='bool' value='false'/></properties>
                    </object>
                  </objectgroup></tile>
                </tileset>""";

        for (String placed : new String[] {
            Maps.layer("", "40,0"), "<objectgroup name='things'><object gid='40' x='0' y='2'/></objectgroup>"
        }) {
            TiledMap map = read(tileset + placed);
            assertThat(map.platforms())
                    .containsExactlyInAnyOrder(
                            Platform.solid(Rect.of(0, 0, 2, 1)),
                            Platform.oneWay(Rect.of(0, 2, 2, 1)),
                            Platform.oneWay(Rect.of(0, 4, 2, 1)));
            assertThat(map.skipped()).singleElement().asString().contains("gone.tx");
        }
    }

    @Test
    void theTileAtAPlaceIsTheTopOneWithItsProperties() throws IOException {
        TiledMap map =
                read(Maps.layer("", "20,20") + Maps.layer("offsetx='1'", "21,0").replace("ground", "top"));

        MapObject lava = map.tileAt(Vec.of(2.5, 1)).get();
        assertThat(lava.type()).isEqualTo("lava");
        assertThat(lava.number("damage", 0)).isEqualTo(3);
        assertThat(lava.bounds()).isEqualTo(Rect.of(1, 0, 2, 2));
        assertThat(map.tileAt(Vec.of(0.5, 1)).get().number("damage", 0)).isZero();
        assertThat(map.only("ground").tileAt(Vec.of(2.5, 1)).get().type()).isEmpty();
        assertThat(map.tileAt(Vec.of(-0.5, 1))).isEmpty();
        assertThatThrownBy(() -> lava.number("damge", 0)).hasMessageContaining("did you mean");
    }

    private static double heightAt(Walls walls, double x) {
        return walls.ray(Vec.of(x, -10), Vec.of(x, 500)).get().place().y();
    }

    private TiledMap read(String body) throws IOException {
        return TiledMap.read(Files.writeString(Maps.unpack(folder).resolve("map.tmx"), Maps.tmx("", TILESET + body)));
    }
}
