package dev.downbeat.world.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Seq;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TileMapTest {
    private static final TileMap COINS = TileMap.of(16, Tile.of('#', "solid"), Tile.of('o', "coin"));

    @Test
    void aLayerAsWrittenKeepsItsBlankRowsAndMargins() {
        TileMap sky = COINS.layerAsWritten("sky", "    \n  o \n####\n");

        assertThat(sky.cells("sky", "coin")).containsExactly(Cell.of(2, 1));
        assertThat(COINS.layerAsWritten("sky", "\uFEFF\r\n  o\r\n####")).isEqualTo(sky);
    }

    @Test
    void layersAsWrittenLineUpWhateverTheirSizesAndOrder() {
        String ground = "#  #\n#  #\n####\n";
        TileMap map = COINS.layerAsWritten("items", "\n o").layerAsWritten("ground", ground);

        assertThat(map.cells("items", "coin")).containsExactly(Cell.of(1, 1));
        assertThat(map.bounds()).isEqualTo(Rect.of(0, 0, 64, 48));
        assertThat(COINS.layer("ground", ground)
                        .layerAsWritten("items", "    \n o  \n    \n")
                        .cells("items", "coin"))
                .containsExactly(Cell.of(1, 1));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> map.layer("items", "    \n o  \n    \n"))
                .withMessageContaining("use layerAsWritten");
    }

    private static final Picture BRICK = Picture.rectangle(16, 16);
    private static final TileMap LEGEND =
            TileMap.of(16, Tile.of('#', "solid").draw(BRICK), Tile.of('=', "solid", "icy"), Tile.of('o', "coin"));
    private static final TileMap MAP = LEGEND.layer("ground", "..o\n#.=\n#==");

    @Test
    void solidTilesMergeToTheRightAndThenDown() {
        int[][] grid = {{0, 0, 0, 0, 0}, {1, 1, 0, 0, 0}, {1, 1, 1, 0, 0}, {1, 1, 1, 1, 1}};
        assertThat(Tiles.merge(grid, 16, 1))
                .containsExactly(Rect.of(0, 16, 32, 48), Rect.of(32, 32, 16, 32), Rect.of(48, 48, 32, 16));
        assertThat(Tiles.merge(new int[0][0], 16, 1)).isEmpty();
    }

    @Test
    void theRectanglesCoverExactlyTheSolidTilesWithNoOverlap() {
        Dice dice = Rng.seeded(3).dice();
        for (int trial = 0; trial < 300; trial++) {
            int[][] grid = new int[dice.between(1, 12)][dice.between(1, 12)];
            int ids = dice.between(1, 4);
            Arrays.stream(grid).forEach(row -> Arrays.setAll(row, column -> dice.between(0, ids)));
            Seq<Rect> rectangles = Tiles.merge(grid, 8, 1, 2, 3);
            int solid = 0;
            for (int row = 0; row < grid.length; row++) {
                for (int column = 0; column < grid[row].length; column++) {
                    Vec centre = Cell.of(column, row).centre(8);
                    int expected = grid[row][column] % 4 == 0 ? 0 : 1;
                    assertThat(rectangles.count(rect -> rect.contains(centre))).isEqualTo(expected);
                    solid += expected;
                }
            }
            assertThat(rectangles
                            .map(rect -> rect.width() * rect.height())
                            .sum()
                            .intValue())
                    .isEqualTo(64 * solid);
        }
    }

    @Test
    void aLayerMergesByPropertyOrByPredicate() {
        assertThat(MAP.merge("ground", "icy")).containsExactly(Rect.of(32, 16, 16, 32), Rect.of(16, 32, 16, 16));
        assertThat(MAP.merge("ground", tile -> tile.symbol() == '#')).containsExactly(Rect.of(0, 16, 16, 32));
    }

    @Test
    void tilesAreFoundByCellAndCellsByProperty() {
        assertThat(MAP.cells("ground", "coin")).containsExactly(Cell.of(2, 0));
        assertThat(MAP.tileAt("ground", Cell.at(Vec.of(47, 16), 16)).map(Tile::symbol))
                .containsExactly('=');
        assertThat(MAP.tileAt("ground", Cell.of(1, 1))).isEmpty();
        assertThat(MAP.tileAt("ground", Cell.at(Vec.of(-1, 20), 16))).isEmpty();
        assertThat(MAP.bounds()).isEqualTo(Rect.of(0, 0, 48, 48));
    }

    @Test
    void layersAreDrawnInOrderAndAViewLeavesOutWhatIsBeyondIt() {
        assertThat(MAP.layer("front", "#..\n...\n...").picture())
                .isEqualTo(
                        Picture.group(Picture.group(BRICK.at(8, 24), BRICK.at(8, 40)), Picture.group(BRICK.at(8, 8))));
        assertThat(MAP.picture("ground", Rect.of(-99, -99, 100, 131))).isEqualTo(Picture.group(BRICK.at(8, 24)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "..o\r\n#.=\r\n#==\r\n",
                "..o\r#.=\r#==",
                "\uFEFF..o\n#.=\n#==",
                "\n \n..o\n#.=\n#==\n\n\t\n",
                "    ..o\n    #.=\n    #==\n  ",
                "\t..o \n\t#.=\t\n\t#==  "
            })
    void aMapAsPeopleSaveItEqualsACleanOne(String text) {
        assertThat(LEGEND.layer("ground", text)).isEqualTo(MAP);
    }

    @Test
    void spacesAreEmptyCells() {
        assertThat(LEGEND.layer("ground", " o \n# #").cells("ground", "coin")).containsExactly(Cell.of(1, 0));
    }

    @Test
    void mistakesAreNamed() {
        assertThatThrownBy(() -> MAP.merge("gruond", "solid"))
                .hasMessage("there is no layer \"gruond\"; the map has [ground]");
        assertThatThrownBy(() -> MAP.cells("ground", "soild"))
                .hasMessage("no tile is \"soild\"; the legend has [solid, icy, coin]");
        assertThatThrownBy(() -> LEGEND.layer("a", "...\n.X."))
                .hasMessage("layer \"a\" has 'X' in row 2, column 2; use one of \"#=o\", or . for nothing");
        assertThatThrownBy(() -> LEGEND.layer("a", "###\n##"))
                .hasMessage("layer \"a\" is ragged: row 2 has 2 tiles, where each row must have 3");
        assertThatThrownBy(() -> LEGEND.layer("a", "###\n\n###")).hasMessageContaining("row 2 has 0 tiles");
        assertThatThrownBy(() -> LEGEND.layer("a", " \n")).hasMessageContaining("no rows");
        assertThatThrownBy(() -> MAP.layer("b", "##")).hasMessageContaining("must be 3 by 3");
        assertThatThrownBy(() -> Tiles.merge(new int[][] {{1}, {1, 1}}, 16, 1)).hasMessageContaining("ragged");
        assertThatThrownBy(() -> TileMap.of(16, Tile.of('#'), Tile.of('#'))).hasMessageContaining("twice");
    }
}
