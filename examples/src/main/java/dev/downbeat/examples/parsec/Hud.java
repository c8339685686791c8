package dev.downbeat.examples.parsec;

import dev.downbeat.examples.common.BestScore;
import dev.downbeat.world.Entity;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.kit.Cards;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.Array;
import io.vavr.collection.List;

/** The panel under the ground: the message line, the gauges and the score. */
final class Hud {
    private static final double TOP = 416;
    private static final double GAUGE_WIDTH = 110;

    /** A card is drawn about the middle of the screen, and belongs in the middle of the sky. */
    private static final double CARD_LIFT = -58;

    static final Skin SKIN = Skin.DEFAULT.accent(Colour.GREEN);

    private static final Cards CARDS = Cards.of("PARSEC", "Fire on the beat: three bolts, no heat.", SKIN)
            .control("fly", Control.UP, Control.LEFT, Control.DOWN, Control.RIGHT)
            .control("laser: let it cool", Control.FIRE)
            .control("lift: slow for tunnels", Lift.SLOW.control, Lift.MEDIUM.control, Lift.FAST.control);

    private static final Picture PANEL = Picture.group(
            Picture.rectangle(Rect.of(0, TOP, Parsec.WIDTH, Parsec.HEIGHT - TOP))
                    .filled()
                    .colour(Colour.rgb(0x0A0C1C)),
            Picture.line(0, TOP, Parsec.WIDTH, TOP).stroke(1).colour(Colour.rgb(0x39406E)));

    private Hud() {}

    static Picture draw(World<State> world) {
        State state = world.state();
        return switch (state.phase()) {
            case TITLE -> Picture.group(CARDS.title(world).at(0, CARD_LIFT), PANEL, lineUp());
            case PLAYING -> Picture.group(PANEL, messageLine(world), instruments(world));
            case OVER ->
                Picture.group(
                        CARDS.ending(
                                        world,
                                        "GAME OVER",
                                        "SCORE " + Cards.digits(state.points()),
                                        " BEST " + Cards.digits(BestScore.in(world)))
                                .at(0, CARD_LIFT),
                        PANEL,
                        instruments(world));
        };
    }

    static String message(State state) {
        Wave wave = state.wave();
        return switch (state.alert()) {
            case OVERHEATING -> "LASER OVERHEATING!";
            case OUT_OF_FUEL -> "OUT OF FUEL!";
            case LOW_FUEL -> "FUEL LOW: FLY THROUGH THE TUNNEL";
            case NONE -> wave.hasBegun() ? wave.foe().title : announcement(wave.foe());
        };
    }

    private static String announcement(Foe foe) {
        return "ALERT! " + foe.title + (foe == Foe.SAUCER ? " BEHIND YOU" : " AHEAD");
    }

    private static Picture messageLine(World<State> world) {
        State state = world.state();
        boolean calm = state.alert() == Alert.NONE;
        return Picture.text(message(state), 12)
                .colour(calm ? Fleet.colour(state.wave().foe()) : Colour.RED)
                .opacity(calm && state.wave().hasBegun() ? 1 : 1.2 - 0.8 * world.phase())
                .at(Parsec.WIDTH / 2, TOP + 16);
    }

    /** Between ships they are those of the next one, if there is one. */
    static Gauges gaugesIn(World<State> world) {
        return world.first(Ship.SHIP)
                .map(Entity::data)
                .getOrElse(world.state().ships() > 0 ? Gauges.FRESH : new Gauges(0, 0));
    }

    private static Picture instruments(World<State> world) {
        State state = world.state();
        Gauges gauges = gaugesIn(world);
        Picture ships = Picture.group(Array.tabulate(
                state.ships(), i -> Picture.sprite(Fleet.SHIP).at(11 + 24 * i, 0)));
        return Picture.group(
                        labelled("FUEL", gauge(gauges.fuel(), gauges.isLowOnFuel() ? Colour.RED : Colour.YELLOW))
                                .at(14, 0),
                        labelled("HEAT", gauge(gauges.heat(), Colour.CYAN.towards(Colour.RED, 1.5 * gauges.heat())))
                                .at(140, 0),
                        labelled("LIFT", figure(String.valueOf(state.lift().number)))
                                .at(268, 0),
                        labelled("LEVEL", figure(String.valueOf(state.wave().level())))
                                .at(314, 0),
                        labelled("SHIPS", ships).at(376, 0),
                        labelled("SCORE", figure(Cards.digits(state.points()))).at(548, 0))
                .at(0, TOP + 50);
    }

    private static Picture labelled(String label, Picture reading) {
        return Picture.group(
                Picture.text(label, 7, Align.LEFT).colour(Colour.GREY).at(0, -14), reading);
    }

    private static Picture figure(String text) {
        return Picture.text(text, 12, Align.LEFT);
    }

    private static Picture gauge(double share, Colour colour) {
        return Picture.group(
                        Picture.rectangle(Rect.of(0, -5, GAUGE_WIDTH, 10)).opacity(0.2),
                        Picture.rectangle(Rect.of(0, -5, GAUGE_WIDTH * share, 10)))
                .filled()
                .colour(colour);
    }

    private static Picture lineUp() {
        return Picture.group(List.of(Foe.values())
                .zipWithIndex((foe, i) -> Picture.group(
                                Picture.sprite(Fleet.of(foe)).scaled(2),
                                Picture.text(foe.name(), 7).colour(Colour.GREY).at(0, 24))
                        .at(80 + 80 * i, TOP + 25)));
    }
}
