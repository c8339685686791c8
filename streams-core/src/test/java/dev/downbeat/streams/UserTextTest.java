package dev.downbeat.streams;

import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.streams.internal.UserText;
import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UserTextTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkNamesTheEncodingAndIsDropped(String encoding) {
        assertThat(UserText.decode("\uFEFFcafé".getBytes(Charset.forName(encoding))))
                .isEqualTo("café");
    }

    @Test
    void aQuotationIsOneShortLine() {
        assertThat(UserText.quoted("a\nb\033[2J")).isEqualTo("\"a?b?[2J\"");
        assertThat(UserText.quoted("x".repeat(41))).isEqualTo('"' + "x".repeat(40) + "...\"");
    }
}
