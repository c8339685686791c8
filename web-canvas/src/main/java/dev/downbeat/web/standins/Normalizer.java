package dev.downbeat.web.standins;

import dev.downbeat.web.page.Page;

public final class Normalizer {
    public enum Form {
        NFC,
        NFD,
        NFKC,
        NFKD
    }

    private Normalizer() {}

    public static String normalize(CharSequence text, Form form) {
        return text.chars().allMatch(letter -> letter < 128)
                ? text.toString()
                : Page.normalize(text.toString(), form.name());
    }
}
