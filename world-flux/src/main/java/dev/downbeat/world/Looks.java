package dev.downbeat.world;

import dev.downbeat.world.picture.Picture;
import io.vavr.collection.List;
import io.vavr.collection.Seq;
import io.vavr.collection.Vector;
import io.vavr.control.Option;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a bundle of rules draws. Drawing sees only snapshots, so each look works out from one whether its scene is on. */
record Looks<S>(
        Vector<Look<S, Picture>> backdrops,
        Vector<Look<S, KindLook<?>>> kinds,
        Vector<Look<S, Picture>> huds,
        Vector<Look<S, Picture>> cursors) {

    /** {@code path} holds the zooms that lead to the look, by which a scene that changes on lines is known. */
    interface Look<S, R> {
        Option<R> in(World<S> world, List<Object> path);
    }

    record KindLook<D>(Kind<D> kind, Function<Entity<D>, Picture> draw) {}

    /** Puts any look in a scene, or in a larger state. */
    private interface Wrapper<S, T> {
        <R> Look<T, R> wrap(Look<S, R> look);
    }

    static <S> Looks<S> none() {
        return new Looks<>(Vector.empty(), Vector.empty(), Vector.empty(), Vector.empty());
    }

    static <S, R> Vector<Look<S, R>> always(Function<? super World<S>, R> draw) {
        return Vector.of((world, path) -> Option.some(Objects.requireNonNull(draw.apply(world), "it drew null")));
    }

    static <S, R> Seq<R> shown(Vector<Look<S, R>> looks, World<S> world) {
        return looks.flatMap(look -> look.in(world, List.empty()));
    }

    /** The last look that a rule gives a kind, or else its own. */
    @SuppressWarnings("unchecked")
    <D> Function<Entity<D>, @Nullable Picture> of(Kind<D> kind, World<S> world) {
        Option<KindLook<D>> given =
                shown(kinds, world).findLast(look -> look.kind == kind).map(look -> (KindLook<D>) look);
        return given.isEmpty()
                ? entity -> kind.picture(entity, world)
                : entity -> kind.onItsLayer(given.get().draw.apply(entity));
    }

    Looks<S> and(Looks<S> more) {
        return new Looks<>(
                backdrops.appendAll(more.backdrops),
                kinds.appendAll(more.kinds),
                huds.appendAll(more.huds),
                cursors.appendAll(more.cursors));
    }

    Looks<S> onlyIf(BiPredicate<World<S>, List<Object>> isOn) {
        return wrapped(new Wrapper<S, S>() {
            @Override
            public <R> Look<S, R> wrap(Look<S, R> look) {
                return (world, path) -> isOn.test(world, path) ? look.in(world, path) : Option.none();
            }
        });
    }

    <T> Looks<T> zoom(Object step, Function<? super T, S> get) {
        return wrapped(new Wrapper<S, T>() {
            @Override
            public <R> Look<T, R> wrap(Look<S, R> look) {
                return (world, path) ->
                        look.in(new World<>(world.snapshot().holding(get.apply(world.state()))), path.prepend(step));
            }
        });
    }

    private <T> Looks<T> wrapped(Wrapper<S, T> wrapper) {
        return new Looks<>(
                backdrops.map(wrapper::wrap),
                kinds.map(wrapper::wrap),
                huds.map(wrapper::wrap),
                cursors.map(wrapper::wrap));
    }
}
