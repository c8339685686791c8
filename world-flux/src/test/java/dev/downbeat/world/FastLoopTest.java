package dev.downbeat.world;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.streams.Dice;
import dev.downbeat.streams.Rng;
import dev.downbeat.world.geometry.Vec;
import io.vavr.Tuple;
import io.vavr.collection.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FastLoopTest {
    private static final int CROWD = 2 * Loop.WORTHWHILE;

    @ParameterizedTest
    @EnumSource(Edges.class)
    void oneLargeKindEndsUpJustAsSeveralSmallOnesDo(Edges edges) {
        List<?> fast = survivors(1, edges);
        assertThat(fast.size()).isBetween(Loop.WORTHWHILE, CROWD - 1);
        assertThat(fast).isEqualTo(survivors(4, edges));
    }

    @Test
    void anUpdateThatThrowsStillNamesItsKind() {
        Kind<Void> dust = Kind.named("dust").update((speck, step) -> speck.at(Double.NaN, 0));
        Game<Integer> game = Game.of(0).start(world -> world.spawn(List.fill(CROWD, dust.at(1, 1))));
        assertThat(Run.of(game).failureWithin(20))
                .hasMessageContaining("kind \"dust\"")
                .hasMessageContaining("must be finite");
    }

    private static List<?> survivors(int kindCount, Edges edges) {
        List<Kind<Integer>> kinds = List.tabulate(
                kindCount,
                i -> Kind.named("rock " + i, 0)
                        .radius(20)
                        .edges(edges)
                        .update((rock, step) ->
                                rock.moving(rock.velocity().plus(step.dice().nextDouble(), 0))));
        Game<Integer> game = kinds.foldLeft(
                Game.of(3).size(1000, 1000).start(world -> scatter(world.timeScale(0.9), kinds)),
                (rules, kind) -> rules.update(
                        kind,
                        (rock, step) -> rock.with(rock.data() + step.world().state())));
        World<Integer> last = Run.of(game).after(600);
        return kinds.flatMap(last::all)
                .sortBy(Entity::id)
                .map(it -> Tuple.of(it.id(), it.place(), it.velocity(), it.angle(), it.age(), it.data()));
    }

    /** Some start off the field, some glide, and some die on the way. */
    private static World<Integer> scatter(World<Integer> empty, List<Kind<Integer>> kinds) {
        Dice dice = Rng.seeded(5).dice();
        World<Integer> world = empty;
        for (int i = 0; i < CROWD; i++) {
            Kind<Integer> kind = kinds.get(i % kinds.size());
            world = world.spawn(kind.at(dice.between(-50, 1050), dice.between(-50, 1050))
                    .moving(dice.between(-200, 200), dice.between(-200, 200))
                    .spinning(dice.nextDouble())
                    .lifetime(ofMillis(dice.between(300, 3000))));
            if (i % 9 == 0) {
                world = world.glide(world.all(kind).last(), Vec.of(i % 1000, 500), "8n", Ease.LINEAR);
            }
        }
        return world;
    }
}
