package dev.downbeat.canvas;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.downbeat.world.Walls;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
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
