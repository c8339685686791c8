package dev.downbeat.world;

import dev.downbeat.streams.internal.StandIn;
import dev.downbeat.streams.internal.WhileDrawing;
import dev.downbeat.world.geometry.Rect;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.input.Control;
import dev.downbeat.world.internal.collision.Body;
import dev.downbeat.world.internal.snapshot.Feel;
import dev.downbeat.world.internal.snapshot.HeldInput;
import dev.downbeat.world.internal.snapshot.Prompts;
import dev.downbeat.world.internal.snapshot.Sparks;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.kit.Platform;
import dev.downbeat.world.picture.Colour;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Turns a game's snapshots into pictures. It keeps the last few, so that it can draw a moment between two ticks:
 * {@code worlds.scan(Screen.of(game), Screen::with)}. Immutable.
 *
 * @param <S> the game's state
 */
public final class Screen<S> {
    static {
        StandIn.leftOut(Screen.class);
    }

    private static final double SHAKE_SHARE = 0.02;
    private static final double FULL_FLASH_OPACITY = 0.6;
    private static final double MAX_TICKS_AHEAD = 1.5;

    private final Game<S> game;
    private final List<World<S>> newestFirst;
    private final Trails trails;
    private final boolean calm;
    private final boolean hitboxes;
    private final Prompts prompts;

    private Screen(
            Game<S> game, List<World<S>> newestFirst, Trails trails, boolean calm, boolean hitboxes, Prompts prompts) {
        this.game = game;
        this.newestFirst = newestFirst;
        this.trails = trails;
        this.calm = calm;
        this.hitboxes = hitboxes;
        this.prompts = prompts;
    }

    /** Returns a game's screen, which is blank until it is given a snapshot. */
    public static <S> Screen<S> of(Game<S> game) {
        return new Screen<>(game, List.empty(), Trails.NONE, false, false, new Prompts(game.controls(), false));
    }

    /** Returns this with the next snapshot. */
    public Screen<S> with(World<S> world) {
        return new Screen<>(game, newestFirst.take(2).prepend(world), trails.with(world), calm, hitboxes, prompts);
    }

    /** Returns this with no flash and no shake. */
    public Screen<S> calm() {
        return new Screen<>(game, newestFirst, trails, true, hitboxes, prompts);
    }

    /** Returns this with every hitbox and wall outlined. */
    public Screen<S> showingHitboxes() {
        return new Screen<>(game, newestFirst, trails, calm, true, prompts);
    }

    /** Returns this with {@link InputState#prompt prompts} that name the keys of these controls, or their gamepad buttons. */
    public Screen<S> prompting(Iterable<Control> bound, boolean onPad) {
        return new Screen<>(game, newestFirst, trails, calm, hitboxes, new Prompts(List.ofAll(bound), onPad));
    }

    /** Returns the newest snapshot, if there is one. */
    public Option<World<S>> world() {
        return newestFirst.headOption();
    }

    /** Returns the width and height that the picture fills, in world units. */
    public Vec size() {
        return world().map(World::size).getOrElse(game::size);
    }

    /**
     * Tells whether the game now draws its own {@link Rules#cursor cursor}, so that the system's should be hidden.
     *
     * @throws GameFailure if the game's drawing code throws
     */
    public boolean hasCursor() {
        return world().exists(world -> !WhileDrawing.call(
                        () -> shown("the cursor", game.looks().cursors(), world))
                .isEmpty());
    }

    /** Returns the picture of the newest snapshot. */
    public Picture picture() {
        return picture(Duration.ZERO);
    }

    /**
     * Returns the picture at a game time: the newest snapshot, with whatever moves carried on by up to a tick and a half.
     *
     * @throws GameFailure if the game's drawing code throws
     */
    public Picture picture(Duration time) {
        return WhileDrawing.call(() -> draw(time));
    }

    private Picture draw(Duration time) {
        if (newestFirst.isEmpty()) {
            return Picture.empty();
        }
        World<S> world = newestFirst.head();
        double tickNanos = world.context().dt() * 1e9;
        double ahead = Math.max(
                0, Math.min(MAX_TICKS_AHEAD, (double) time.minus(world.time()).toNanos() / tickNanos));
        long nanos = world.context().time() + Math.round(ahead * tickNanos);
        World<S> previous = newestFirst.tail().headOption().getOrElse(world);
        Extrapolation motion = new Extrapolation(world, previous, newestFirst.last(), ahead);
        // Backdrops and HUDs animate from the world's time and camera, so they are given those of the moment drawn.
        TickContext moment = ahead == 0 ? world.context() : world.context().at(nanos);
        Feel feel = ahead == 0
                ? world.feel()
                : world.feel().withCamera(motion.camera(), world.feel().zoom());
        World<S> drawn = new World<>(world.snapshot()
                .with(
                        moment.prompting(prompts),
                        world.population(),
                        feel,
                        world.snapshot().effects()));
        Picture scene = Picture.stack(
                overlay("the backdrop", game.looks().backdrops(), drawn),
                throughCamera(contents(drawn, motion), drawn),
                flash(drawn),
                overlay("the HUD", game.looks().huds(), drawn),
                cursor(drawn));
        return scene.thickened(1 + drawn.pulse());
    }

    private Picture contents(World<S> world, Extrapolation motion) {
        ArrayList<Picture> entities = new ArrayList<>();
        ArrayList<Picture> outlines = new ArrayList<>();
        for (Column<?> column : world.population().columns()) {
            try {
                draw(column, motion, world, entities, outlines);
            } catch (Throwable failure) {
                throw new GameFailure("drawing kind \"" + column.kind + "\"", world.tempo(), world.time(), failure);
            }
        }
        if (hitboxes) {
            Vec view = world.size().times(1 / world.zoom());
            for (Platform wall : world.walls().platformsIn(Rect.around(world.camera(), view.x(), view.y()))) {
                outlines.add(Picture.line(wall.corners().append(wall.corners().head())));
            }
        }
        long now = world.context().time();
        Function<Sparks, Picture> alight = sparks -> sparks.burst().picture(sparks, now);
        return Picture.stack(
                Picture.group(Picture.group(trails.burningAt(now).map(alight)), Picture.group(entities)),
                Picture.group(world.feel().sparks().map(alight)),
                Picture.group(outlines).colour(Colour.GREEN).stroke(1));
    }

    private <D> void draw(
            Column<D> column,
            Extrapolation motion,
            World<S> world,
            Collection<Picture> entities,
            Collection<Picture> outlines) {
        Function<Entity<D>, @Nullable Picture> look = game.looks().of(column.kind, world);
        for (Entity<D> each : column.entities()) {
            Entity<D> entity = motion.carried(each);
            draw(entity, look.apply(entity), world, entities, outlines);
        }
    }

    private void draw(
            Entity<?> entity,
            @Nullable Picture look,
            World<S> world,
            Collection<Picture> entities,
            Collection<Picture> outlines) {
        if (look != null) {
            place(look, entity, world.size(), entities);
        }
        if (hitboxes) {
            Seq<Vec> corners = entity.hitbox().corners();
            Picture outline = corners.size() == 1
                    ? Picture.circle(entity.radius())
                    : Picture.line(corners.append(corners.head()));
            place(outline, entity, world.size(), outlines);
        }
    }

    private static void place(Picture look, Entity<?> entity, Vec size, Collection<Picture> pictures) {
        Picture turned = entity.angle() == 0 ? look : look.rotated(entity.angle());
        // A look is often larger than its hitbox, and an image that is wholly off the screen costs little.
        Body.withImages(
                entity,
                entity.traits().wraps(),
                2 * entity.radius(),
                0,
                0,
                size,
                image -> pictures.add(turned.at(image.x(), image.y())));
    }

    private Picture throughCamera(Picture contents, World<S> world) {
        double seconds = (double) world.context().time() / 1e9;
        double shake = calm
                ? 0
                : world.shake()
                        * SHAKE_SHARE
                        * Math.min(world.size().x(), world.size().y());
        Vec jolt = Vec.of(StrictMath.sin(97 * seconds), StrictMath.cos(131 * seconds))
                .times(shake);
        double zoom = world.feel().zoom();
        return contents.scaled(zoom)
                .at(world.centre().plus(jolt).minus(world.camera().times(zoom)));
    }

    /** Until a pointer has been heard of, it is at the corner. */
    private Picture cursor(World<S> world) {
        HeldInput input = world.context().input();
        return shown("the cursor", game.looks().cursors(), world)
                .lastOption()
                .filter(look -> input.pointer().length() > 0 && input.aim(1).length() == 0)
                .fold(Picture::empty, look -> look.at(input.pointer()));
    }

    private Picture flash(World<S> world) {
        double flash = calm ? 0 : Math.min(1, world.flash());
        return flash == 0
                ? Picture.empty()
                : Picture.rectangle(Rect.of(0, 0, world.size().x(), world.size().y()))
                        .filled()
                        .opacity(flash * FULL_FLASH_OPACITY);
    }

    private Picture overlay(String name, Vector<Looks.Look<S, Picture>> looks, World<S> world) {
        return Picture.stack(shown(name, looks, world).toJavaArray(Picture[]::new));
    }

    private Seq<Picture> shown(String name, Vector<Looks.Look<S, Picture>> looks, World<S> world) {
        try {
            return Looks.shown(looks, world);
        } catch (Throwable failure) {
            throw new GameFailure(name, world.tempo(), world.time(), failure);
        }
    }
}
