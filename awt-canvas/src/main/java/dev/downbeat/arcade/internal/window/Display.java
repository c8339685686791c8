package dev.downbeat.arcade.internal.window;

import dev.downbeat.arcade.internal.controls.Bindings;
import dev.downbeat.arcade.internal.launch.Extras;
import dev.downbeat.arcade.internal.launch.Launch;
import dev.downbeat.arcade.internal.run.RunFailure;
import dev.downbeat.arcade.internal.shell.PlayerSettings;
import dev.downbeat.arcade.internal.shell.PlayerShell;
import dev.downbeat.clock.BeatClock;
import dev.downbeat.music.output.Speaker;
import dev.downbeat.world.GameFailure;
import dev.downbeat.world.Screen;
import dev.downbeat.world.World;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Font;
import dev.downbeat.world.picture.Picture;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What the window shows: the newest snapshots at the heard time, and over them the shell, the overlay and notices. */
final class Display {
    /** The launcher's text is laid out for a screen this many units high. */
    private static final double CARD_HEIGHT = 720;

    /** While a playthrough catches up after a rewind, the old picture stays until this close to its start. */
    private static final Duration RUN_UP = Duration.ofMillis(50);

    private final Extras extras;
    private final Notices notices;
    private final Option<Speaker> speaker;
    private final AtomicBoolean overlayShown = new AtomicBoolean();
    private volatile Latest<?> showing;
    private volatile Picture trails = Picture.empty();

    /** Hears that the code of a clock's game could not draw. It may throw in its turn, which ends the painting. */
    interface Undrawn {
        void failed(@Nullable BeatClock clock, RuntimeException failure);
    }

    private record Latest<S>(
            Screen<S> screen, Overlay<S> overlay, @Nullable BeatClock clock) {
        static <S> Latest<S> blank(Launch<S> launch, Option<Speaker> speaker) {
            return new Latest<>(Screen.of(launch.game()), new Overlay<>(launch, speaker), null);
        }
    }

    Display(Launch<?> launch, Option<Speaker> speaker, Notices notices) {
        this.extras = launch.extras();
        this.notices = notices;
        this.speaker = speaker;
        this.showing = Latest.blank(launch, speaker);
    }

    <S> Mono<?> follow(Launch<S> launch, BeatClock clock, Flux<World<S>> worlds) {
        Duration from = clock.settings().startAt().minus(RUN_UP);
        Flux<World<S>> shown = worlds.filter(world -> world.time().compareTo(from) >= 0);
        Overlay<S> overlay = new Overlay<>(launch, speaker);
        return Mono.when(
                overlay.follow(clock, shown),
                shown.scan(Screen.of(launch.game()), Screen::with)
                        .skip(1)
                        .doOnNext(screen -> showing = new Latest<>(screen, overlay, clock)));
    }

    void toggleOverlay() {
        overlayShown.set(!overlayShown.get());
    }

    /** With the overlay on, someone is studying the frame, so the menu keeps out of the way. */
    boolean hidesMenu() {
        return overlayShown.get();
    }

    void frameTook(Duration time) {
        showing.overlay.frameTook(time);
    }

    Vec size() {
        return showing.screen.size();
    }

    Option<World<?>> world() {
        return Option.narrow(showing.screen.world());
    }

    void trace(Picture paths) {
        trails = paths;
    }

    Picture picture(PlayerSettings settings, PlayerShell shell, Undrawn ifUndrawn) {
        return picture(showing, settings, shell, ifUndrawn);
    }

    private <S> Picture picture(Latest<S> now, PlayerSettings settings, PlayerShell shell, Undrawn ifUndrawn) {
        boolean withOverlay = overlayShown.get();
        Screen<S> screen = now.screen.prompting(settings.bindings().controls(), shell.isOnPad());
        screen = settings.calm() ? screen.calm() : screen;
        screen = withOverlay ? screen.showingHitboxes() : screen;
        Screen<S> styled = screen;
        double scale = Math.min(screen.size().x(), screen.size().y()) / CARD_HEIGHT;
        Vec laidOut = screen.size().times(1 / scale);
        Picture launchers = Picture.stack(
                shell.isOpen() && extras.hasTools()
                        ? hints(settings.bindings(), extras.skin().font(), laidOut)
                        : Picture.empty(),
                screen.world()
                        .filter(world -> withOverlay)
                        .map(world -> tried(
                                now.clock,
                                ifUndrawn,
                                () -> RunFailure.guarding("the overlay", () -> now.overlay.picture(world))))
                        .getOrElse(Picture.empty()),
                notices.picture(extras.skin(), laidOut));
        return Picture.stack(
                tried(
                        now.clock,
                        ifUndrawn,
                        () -> now.clock == null ? styled.picture() : styled.picture(now.clock.time())),
                screen.world()
                        .map(world -> inWorld(trails, world).stroke(1.5 * scale))
                        .getOrElse(Picture.empty()),
                withOverlay ? Picture.empty() : shell.picture(screen.size()),
                launchers.scaled(scale).stroke(1.6 * scale));
    }

    private static Picture tried(@Nullable BeatClock clock, Undrawn ifUndrawn, Supplier<Picture> drawing) {
        try {
            return drawing.get();
        } catch (GameFailure | RunFailure failure) {
            ifUndrawn.failed(clock, failure);
            return Picture.empty();
        }
    }

    private static Picture inWorld(Picture picture, World<?> world) {
        double zoom = Snapshot.of(world).feel().zoom();
        return picture.scaled(zoom).at(world.centre().minus(world.camera().times(zoom)));
    }

    private static Picture hints(Bindings bindings, Font font, Vec size) {
        String keys = Tool.leftBy(bindings)
                .map(tool -> tool.hint)
                .prepend(bindings.pause().keys().mkString("/") + " resumes")
                .mkString("    ")
                .toUpperCase(Locale.ROOT);
        return font.text(keys, Math.min(11, (size.x() - 30) / font.width(keys, 1)))
                .colour(Colour.GREY)
                .at(size.x() / 2, size.y() - 24);
    }
}
