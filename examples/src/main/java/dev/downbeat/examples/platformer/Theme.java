package dev.downbeat.examples.platformer;

import dev.downbeat.world.picture.Colour;

/** The colours of a level. */
record Theme(Colour zenith, Colour horizon, Colour sun, Colour turf, Colour rock) {
    static final Theme SUNSET = of(0x3A1C71, 0xFF8A5B, 0xFFE98A, 0x5BE38B, 0x37204A);
    static final Theme MIDNIGHT = of(0x0B0B2E, 0x7A2E9E, 0xFFD9F4, 0xB78CFF, 0x1B1A45);
    static final Theme STORM = of(0x06141F, 0x1F7A80, 0xD8FFF0, 0xE8F6FF, 0x1A2840);

    private static Theme of(int zenith, int horizon, int sun, int turf, int rock) {
        return new Theme(Colour.rgb(zenith), Colour.rgb(horizon), Colour.rgb(sun), Colour.rgb(turf), Colour.rgb(rock));
    }
}
