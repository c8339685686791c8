package dev.downbeat.world;

import dev.downbeat.clock.internal.queue.Blame;
import dev.downbeat.clock.internal.queue.Timeline;
import dev.downbeat.world.geometry.Vec;
import dev.downbeat.world.internal.running.Mover;
import dev.downbeat.world.internal.running.Scope;
import dev.downbeat.world.internal.snapshot.Effect.DueBump;
import dev.downbeat.world.internal.snapshot.Snapshot;
import dev.downbeat.world.internal.snapshot.TickContext;
import dev.downbeat.world.internal.storage.Chunk;
import dev.downbeat.world.internal.storage.Column;
import dev.downbeat.world.internal.storage.Population;
import dev.downbeat.world.internal.storage.Rows;
import dev.downbeat.world.internal.walls.Slide;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;

/** The first part of a tick: runs each kind's updates, moves everyone, and notes whose time is up. */
final class Updates implements Mover {
    private final IdentityHashMap<Kind<?>, List<Update<?, ?>>> added = new IdentityHashMap<>();

    /** Made anew on each tick, since storing into an old list costs a collector barrier each time. */
    private ArrayList<Entity<?>> spent = new ArrayList<>();

    private final Crowding crowding = new Crowding();
    private List<DueBump<?>> bumps = new ArrayList<>();

    private record Update<S, D>(Scope<S> scope, BiFunction<Entity<D>, ? super Step<S>, Entity<D>> change) {
        KindTick.Chain<S, D> before(KindTick.@Nullable Chain<?, D> rest, Step<?> step) {
            return new KindTick.Chain<>(
                    change, step.seeing(new World<>(scope.view(step.world().snapshot()))), rest);
        }
    }

    @Override
    public <S, D> Disposable add(
            Scope<S> scope, Kind<D> kind, BiFunction<Entity<D>, ? super Step<S>, Entity<D>> change) {
        Update<S, D> update = new Update<>(scope, change);
        List<Update<?, ?>> own = added.computeIfAbsent(kind, key -> new ArrayList<>());
        own.add(update);
        return () -> own.remove(update);
    }

    @Override
    public Population move(Snapshot<?> before) {
        World<?> world = new World<>(before);
        spent = new ArrayList<>();
        Step.Chance chance = new Step.Chance(world.context(), "update");
        return crowding.parted(world).map(column -> {
            try {
                return column.count() == 0
                        ? column
                        : Blame.<Column<?>>call(() -> culprit(column), () -> run(column, world, chance));
            } catch (Throwable failure) {
                throw new GameFailure(culprit(column), world.tempo(), world.time(), failure);
            }
        });
    }

    @Override
    public void note(Entity<?> entity, TickContext context) {
        if (Movement.isOld(entity, context)) {
            spent.add(entity);
        }
    }

    @Override
    public <D> void noteStop(Entity<D> entity, double seconds, Snapshot<?> world) {
        Bump<D> bump = entity.kind().atWalls().stop(entity, seconds, world);
        if (bump != null) {
            bumps.add(new DueBump<>(entity, bump, true));
        }
    }

    @Override
    public void noteBump(DueBump<?> bump) {
        bumps.add(bump);
    }

    @Override
    public List<DueBump<?>> takeBumps() {
        if (bumps.isEmpty()) {
            return List.of();
        }
        List<DueBump<?>> taken = bumps;
        bumps = new ArrayList<>();
        return taken;
    }

    @Override
    public List<Entity<?>> takeSpent() {
        if (spent.isEmpty()) {
            return List.of();
        }
        List<Entity<?>> taken = spent;
        spent = new ArrayList<>();
        return taken;
    }

    @Override
    public long endOf(Entity<?> noted, Snapshot<?> world) {
        Entity<?> now = world.population().find(noted);
        return now != null && Movement.isSpent(now, now.kind().edges(), world.context())
                ? Movement.spentAt(now, world.context(), world.feel().timeScale())
                : Timeline.NEVER;
    }

    @Override
    public long leftAt(Entity<?> noted, Snapshot<?> world) {
        Entity<?> now = noted.kind().edges() == Edges.KILL ? world.population().find(noted) : null;
        return now == null
                ? Timeline.NEVER
                : Movement.leftAt(now, world.context(), world.feel().timeScale());
    }

    @Override
    public @Nullable Object dataOf(Entity<?> entity) {
        return entity.dataOrNull();
    }

    @Override
    public <D> Entity<D> halted(Entity<D> entity) {
        return Glides.halted(entity);
    }

    @Override
    public @Nullable Vec glided(Entity<?> entity, double seconds, TickContext context) {
        return Glides.travel(entity, seconds, context);
    }

    @Override
    public boolean wraps(Entity<?> entity) {
        return entity.traits().wraps();
    }

    @Override
    public boolean canWrap(Kind<?> kind) {
        return kind.edges() == Edges.WRAP;
    }

    @Override
    public double seconds(Kind<?> kind, double dt, double timeScale) {
        return kind.scale(dt, timeScale);
    }

    @Override
    public <D> Entity<D> reborn(Entity<D> entity, int id, TickContext context) {
        return entity.born(id).timedFrom(context);
    }

    private static String culprit(Column<?> column) {
        return "kind \"" + column.kind + "\"";
    }

    private <D> Column<D> run(Column<D> column, World<?> world, Step.Chance chance) {
        double dt = column.kind.scale(world.context().dt(), world.timeScale());
        KindTick.Chain<?, D> updates = chain(column.kind, new Step<>(world, dt, chance));
        KindTick<D> tick = new KindTick<>(updates, chance, world.context(), column.kind.edges(), dt, spent);
        if (column.kind.atWalls() != AtWalls.PASS) {
            return column.map(entity -> tick.noted(amongWalls(tick.updated(entity), tick, world)));
        }
        if (updates == null || column.count() < Loop.WORTHWHILE) {
            return column.mapChunks(tick::next);
        }
        Loop loop = Loop.FOR_UPDATE.get(updates.change().getClass());
        return column.mapChunks(chunk -> {
            Entity<D>[] after = Rows.array(chunk.size());
            loop.run(tick, updates, chunk.entities(), after);
            return new Chunk.Listed<>(after, 0);
        });
    }

    private <D> Entity<D> amongWalls(Entity<D> entity, KindTick<D> tick, World<?> world) {
        TickContext context = world.context();
        if (entity.kind().atWalls() == AtWalls.STOP || entity.traits().glide() != null) {
            Entity<D> moved = tick.moved(entity);
            noteStop(moved, context.dt(), world.snapshot());
            return moved;
        }
        Slide slide = AtWalls.slide(entity, world.walls(), tick.dt());
        Entity<D> moved = tick.moved(AtWalls.steered(entity, slide, tick.dt()));
        if (slide != null && slide.arrival() != null) {
            bumps.add(new DueBump<>(moved, AtWalls.bump(entity, slide.arrival(), context.dt(), context), false));
        }
        return moved;
    }

    @SuppressWarnings("unchecked")
    private <S, D> KindTick.@Nullable Chain<?, D> chain(Kind<D> kind, Step<S> step) {
        KindTick.Chain<?, D> chain = null;
        List<Update<?, ?>> updates = added.getOrDefault(kind, List.of());
        for (int i = updates.size() - 1; i >= 0; i--) {
            chain = ((Update<?, D>) updates.get(i)).before(chain, step);
        }
        BiFunction<Entity<D>, Step<?>, Entity<D>> own = kind.update();
        return own == null ? chain : new KindTick.Chain<>(own, step, chain);
    }
}
