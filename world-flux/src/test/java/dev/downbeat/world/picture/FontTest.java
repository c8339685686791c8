package dev.downbeat.world.picture;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FontTest {
    private static final Font FONT = Font.BUILT_IN;

    @ParameterizedTest
    @CsvSource({
        "one two three,      7, one two|three",
        "one two three,      6, one|two|three",
        "well-known words,   7, well-|known|words",
        "an enormous ox,     5, an|enorm|ous|ox",
        "one||two three,     5, one||two|three",
        "'  in and out',     8, '  in and|out'",
        "ab,                 0, a|b",
        "'',                 5, ''",
        "e\u0301e\u0301e\u0301, 2, e\u0301e\u0301|e\u0301",
        "これは、本です,       3, これ|は、本|です",
        "สวัสดีครับ,          8, สวัสดี|ครับ",
    })
    void linesAreFilledAsFarAsTheyGo(String text, int characters, String lines) {
        assertThat(FONT.wrap(text.replace('|', '\n'), 10, FONT.width("x".repeat(characters), 10)))
                .isEqualTo(lines.replace('|', '\n'));
    }

    @Test
    void theBuiltInFontIsThatOfPictureText() {
        assertThat(FONT.text("a", 6)).isEqualTo(Picture.text("a", 6));
        assertThat(FONT.lineHeight(6)).isEqualTo(10.5);
    }
}
