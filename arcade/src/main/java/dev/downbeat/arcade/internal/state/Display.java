package dev.downbeat.arcade.internal.state;

import dev.downbeat.arcade.internal.drivers.Window;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.Run;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Align;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * What the window shows: the game, and over it trails, a page, the overlay and notices.
 *
 * @param size of the field
 * @param trails in the world's own coordinates
 */
public record Display(
        Option<View<?>> view, Vec size, boolean overlay, Picture trails, Notices notices, double frameMillis) {
    /** The launcher's text is laid out for a screen this many units high. */
    private static final double CARD_HEIGHT = 720;

    static Display blank(Launch<?> launch) {
        return new Display(Option.none(), launch.game().size(), false, Picture.empty(), Notices.NONE, 0);
    }

    /** What the game's code cannot draw is left out, and {@code undrawn} is told. */
    public static Picture of(State state, String soundsHealth, BiConsumer<Run<?>, Throwable> undrawn) {
        Display display = state.display();
        Extras extras = state.launch().extras();
        double scale = Math.min(display.size.x(), display.size.y()) / CARD_HEIGHT;
        Vec laidOut = display.size.times(1 / scale);
        Picture launchers = Picture.stack(
                state.isInMenu() && extras.hasDeveloperKeys ? hints(state, laidOut) : Picture.empty(),
                display.tried(
                        undrawn,
                        view -> display.overlay
                                ? RunFailure.guarding(
                                        "the overlay",
                                        () -> Overlay.picture(view, display.frameMillis, soundsHealth, laidOut))
                                : Picture.empty()),
                working(state, laidOut),
                display.notices.picture(extras.skin, laidOut));
        return Picture.stack(
                display.tried(undrawn, view -> view.picture(state)),
                display.world().fold(Picture::empty, display::trailsIn).stroke(1.5 * scale),
                state.page()
                        .filter(page -> !display.overlay)
                        .fold(Picture::empty, page -> page.picture(state, display.size)),
                launchers.scaled(scale).stroke(1.6 * scale));
    }

    public Option<World<?>> world() {
        return view.flatMap(shown -> shown.screen().world());
    }

    public Display showing(View<?> newest) {
        return new Display(Option.some(newest), newest.screen().size(), overlay, trails, notices, frameMillis);
    }

    public Display tracing(Picture paths) {
        return new Display(view, size, overlay, paths, notices, frameMillis);
    }

    public Display noting(String line) {
        return noting(line, Notices.TO_READ);
    }

    Display noting(String line, Duration shown) {
        return new Display(view, size, overlay, trails, notices.with(line, shown), frameMillis);
    }

    Display pinning(String line) {
        return new Display(
                view, size, overlay, trails, new Notices(line, notices.passing(), notices.now()), frameMillis);
    }

    Display togglingOverlay() {
        return new Display(view, size, !overlay, trails, notices, frameMillis);
    }

    Display after(Window.Painted frame) {
        return new Display(
                view, size, overlay, trails, notices.at(frame.time()), Overlay.smoothed(frameMillis, frame.took()));
    }

    private Picture tried(BiConsumer<Run<?>, Throwable> undrawn, Function<View<?>, Picture> drawing) {
        try {
            return view.fold(Picture::empty, drawing);
        } catch (GameFailure | RunFailure failure) {
            undrawn.accept(view.get().run(), failure);
            return Picture.empty();
        }
    }

    private Picture trailsIn(World<?> world) {
        double zoom = Snapshot.of(world).feel().zoom();
        return trails.scaled(zoom).at(world.centre().minus(world.camera().times(zoom)));
    }

    /** Says that the launcher is at work, though not in the first moments, when it always is. */
    private static Picture working(State state, Vec size) {
        Duration now = state.display().notices.now();
        Skin skin = state.launch().extras().skin;
        return state.work()
                .filter(work -> now.toMillis() > 500)
                .fold(
                        Picture::empty,
                        work -> Picture.group(
                                        skin.font().text(work, 13, Align.RIGHT).at(-20, 0),
                                        Picture.line(-7, 0, 7, 0).rotated((double) now.toMillis() / 120))
                                .colour(skin.accent())
                                .at(size.x() - 28, size.y() - 52));
    }

    private static Picture hints(State state, Vec size) {
        Font font = state.launch().extras().skin.font();
        String keys = Tool.offeredBy(state)
                .map(tool -> tool.hint)
                .prepend(state.settings().bindings().pause().keys().mkString("/") + " resumes")
                .mkString("    ")
                .toUpperCase(Locale.ROOT);
        return font.text(keys, Math.min(11, (size.x() - 30) / font.width(keys, 1)))
                .colour(Colour.GREY)
                .at(size.x() / 2, size.y() - 24);
    }
}
