package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.launch.Extras;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.BiFunction;

/** The launcher's own menu: for a pause, or its settings alone. */
enum MainMenu implements Sheet {
    PAUSED,
    SETTINGS;

    @Override
    public String title() {
        return name();
    }

    @Override
    public Seq<Row> rows(State state) {
        if (this == SETTINGS) {
            return settings(state).append(new Item("BACK", () -> back(state)));
        }
        var offers = state.offers();
        return List.<Row>of(
                        new Item("RESUME", state::resumed),
                        new Item(offers.getOrElse(Extras.RESTART, "RESTART"), state::restartedAsOffered))
                .appendAll(
                        offers.remove(Extras.RESTART).map(offer -> new Item(offer._2, () -> state.sending(offer._1))))
                .appendAll(settings(state))
                .append(new Item("QUIT", state::quit));
    }

    @Override
    public State back(State state) {
        return this == PAUSED ? state.resumed() : state.opening(Option.none());
    }

    /** A change is made to what the player sees, which the command line may have set. */
    static State togglingFullScreen(State state) {
        boolean full = !state.settings().choices().fullScreen();
        return state.choosing(all -> all.withScreen(all.calm(), full));
    }

    private static Seq<Row> settings(State state) {
        Choices now = state.settings().choices();
        return List.of(
                volume(state, "MUSIC", now.musicVolume(), (all, level) -> all.withVolumes(level, all.effectsVolume())),
                volume(
                        state,
                        "EFFECTS",
                        now.effectsVolume(),
                        (all, level) -> all.withVolumes(all.musicVolume(), level)),
                new Item("CONTROLS", () -> ControlsSheet.open(state)),
                new Item("CALIBRATE", () -> CalibrationPage.open(state)),
                new Item(
                        "CALM SCREEN",
                        now.calm() ? "ON" : "OFF",
                        () -> state.choosing(all -> all.withScreen(!now.calm(), all.fullScreen()))),
                new Item("FULL SCREEN", now.fullScreen() ? "ON" : "OFF", () -> togglingFullScreen(state)));
    }

    private static Row volume(State state, String label, double level, BiFunction<Choices, Double, Choices> set) {
        return new Slider(label, "", level, 0.1, changed -> state.choosing(all -> set.apply(all, changed)));
    }
}
