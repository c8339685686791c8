package dev.downbeat.canvas.internal.tiled;

import dev.downbeat.canvas.internal.assets.Element;
import dev.downbeat.streams.internal.UserText;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;

/** A colour and an opacity, which multiply a layer's pixels. */
record Tint(int rgb, double opacity) {
    static final Tint NONE = new Tint(0xFFFFFF, 1);

    /** Reads #RRGGBB or #AARRGGBB, with or without the #. */
    static Tint of(Element element, String key, Tint otherwise) {
        String digits = element.string(key, "").strip().replaceFirst("^#", "");
        if (digits.isEmpty()) {
            return otherwise;
        }
        if (!digits.matches("\\p{XDigit}{6}|\\p{XDigit}{8}")) {
            throw element.fault(element.describe() + " has " + UserText.quoted(element.string(key)) + " for its " + key
                    + "; use #RRGGBB or #AARRGGBB");
        }
        int argb = Integer.parseUnsignedInt(digits, 16);
        return new Tint(argb & 0xFFFFFF, digits.length() == 8 ? (argb >>> 24) / 255.0 : 1);
    }

    Tint times(Tint other) {
        int product = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            product |= (((rgb >> shift & 255) * (other.rgb >> shift & 255) + 127) / 255) << shift;
        }
        return new Tint(product, opacity * other.opacity);
    }

    Tint faded(double factor) {
        return new Tint(rgb, opacity * Math.max(0, Math.min(1, factor)));
    }

    Picture on(Picture picture) {
        return picture.colour(Colour.rgb(rgb)).opacity(opacity);
    }
}
