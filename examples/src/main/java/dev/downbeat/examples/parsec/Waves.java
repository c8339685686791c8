package dev.downbeat.examples.parsec;

import dev.downbeat.clock.Hit;
import dev.downbeat.world.Rules;
import dev.downbeat.world.World;
import io.vavr.collection.List;

/** Each wave is a scene: it is announced for a bar or more, enters on its rhythm, and gives way to the next. */
final class Waves {
    static final Hit<Void> LEVEL_DONE = Hit.on("4n", "level done");

    private static final int LEVEL_BONUS = 1000;

    static final Rules<State> RULES = List.of(Foe.values())
            .foldLeft(
                    Rules.<State>empty(),
                    (rules, foe) -> rules.during(s -> s.wave().foe() == foe, wave(foe)))
            .rule("stand down", on -> on.deaths(Ship.SHIP), (world, wreck) -> standDown(world));

    private Waves() {}

    private static Rules<State> wave(Foe foe) {
        return Rules.<State>empty()
                .rule(
                        "enemy enters",
                        on -> on.after("1m")
                                .then(on.next("1m"))
                                .thenMany(on.loop(foe.hunts() ? "x x" : foe.rhythm))
                                .filter(cue -> mayEnter(on.world())),
                        (world, cue) -> Enemies.enter(world, foe).state(s -> s.withWave(w -> w.withMoreWaiting(-1))))
                .rule("wave cleared", on -> on.when(Waves::isCleared), (world, cleared) -> advance(world));
    }

    /** Nothing enters while there is no ship, nor while the player has a tunnel to think about. */
    private static boolean mayEnter(World<State> world) {
        Wave wave = world.state().wave();
        return wave.waiting() > 0
                && world.count(Ship.SHIP) > 0
                && world.count(Planet.ROOF) == 0
                && !(wave.foe().hunts() && world.count(Enemies.ENEMY) > 0);
    }

    private static boolean isCleared(World<State> world) {
        return world.state().wave().waiting() == 0 && world.count(Enemies.ENEMY) == 0;
    }

    private static World<State> advance(World<State> world) {
        Wave wave = world.state().wave();
        World<State> next = world.state(state -> state.withWave(Wave::next));
        return wave.foe() == Foe.ASTEROID
                ? next.state(state -> state.scoring(LEVEL_BONUS * wave.level())).hit(LEVEL_DONE)
                : next;
    }

    /** When the ship is lost, the enemies on the field go back to wait for the next one. */
    private static World<State> standDown(World<State> world) {
        int survivors = world.count(Enemies.ENEMY);
        return world.clear(Enemies.ENEMY)
                .clear(Enemies.PHOTON)
                .state(state -> state.withWave(wave -> wave.withMoreWaiting(survivors)));
    }
}
