package dev.downbeat.world;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.internal.snapshot.TickContext;
import org.jspecify.annotations.Nullable;

/**
 * What an entity's {@code init} or {@code update} can see. It is good only during that call.
 *
 * @param <S> the game's state
 */
public final class Step<S> {
    private final World<S> world;
    private final double dt;
    private final Chance chance;

    /** One entity's dice after another's. They are made only when asked for, since most updates roll none. */
    static final class Chance {
        private final TickContext context;
        private final String purpose;
        private int entity;
        private int diceOwner;
        private @Nullable Dice dice;

        Chance(TickContext context, String purpose) {
            this.context = context;
            this.purpose = purpose;
        }

        void turnTo(Entity<?> next) {
            entity = next.key();
        }

        Dice dice() {
            if (dice == null || diceOwner != entity) {
                diceOwner = entity;
                dice = Rng.seeded(context.run().seed())
                        .fork(purpose)
                        .fork(Math.max(0, context.tick()))
                        .fork(entity)
                        .dice();
            }
            return dice;
        }
    }

    Step(World<S> world, double dt, Chance chance) {
        this.world = world;
        this.dt = dt;
        this.chance = chance;
    }

    /** Returns the seconds that this tick covers, times the time scale unless the entity's kind is unscaled. */
    public double dt() {
        return dt;
    }

    /** Returns the input on this tick. */
    public InputState input() {
        return world.input();
    }

    /**
     * Returns the world: in {@code update}, with this tick's time and input, and its state and entities as they were
     * before the tick; in {@code init}, as it is just before the spawn.
     */
    public World<S> world() {
        return world;
    }

    /** Returns dice of this entity's own, decided by the run's seed, the entity and the tick. */
    public Dice dice() {
        return chance.dice();
    }

    <T> Step<T> seeing(World<T> other) {
        return new Step<>(other, dt, chance);
    }
}
