package dev.downbeat.web.standins;

import java.math.BigInteger;

public final class HexFormat {
    public static HexFormat of() {
        return new HexFormat();
    }

    public static long fromHexDigitsToLong(CharSequence digits) {
        return new BigInteger(digits.toString(), 16).longValue();
    }

    public String toHexDigits(byte value) {
        return toHexDigits((long) value).substring(14);
    }

    public String toHexDigits(char value) {
        return toHexDigits((long) value).substring(12);
    }

    public String toHexDigits(int value) {
        return toHexDigits((long) value).substring(8);
    }

    public String toHexDigits(long value) {
        String digits = Long.toHexString(value);
        return "0".repeat(16 - digits.length()) + digits;
    }
}
