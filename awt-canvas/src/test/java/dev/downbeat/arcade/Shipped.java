package dev.downbeat.arcade;

import static dev.downbeat.world.input.Control.FIRE;
import static dev.downbeat.world.input.Control.LEFT;
import static dev.downbeat.world.input.Control.THRUST;

import dev.downbeat.arcade.shell.Request;
import dev.downbeat.world.Game;
import dev.downbeat.world.On;
import dev.downbeat.world.input.Control;
import io.vavr.collection.List;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;

/**
 * The toy as a finished game for two. It saves its shots, types a name after thrust, and quits on hyperspace. Lines on its
 * standard input work virtual gamepads, as in {@code 1 plug}, {@code 1 tap a}, {@code 2 axis leftx 32767}.
 */
final class Shipped {
    record Profile(int shots, String name, List<Integer> padding) {}

    static final Save<Profile> SAVE = Save.of(new Profile(0, "", List.empty()));

    static final Game<Long> GAME = Toy.GAME
            .controls(LEFT, THRUST, FIRE, Control.HYPERSPACE, FIRE.forPlayer(2))
            .rule(
                    "save",
                    on -> on.pressed(FIRE),
                    (world, press) -> SAVE.write(world, old -> new Profile(old.shots + 1, old.name, old.padding)))
            .rule("name", on -> on.pressed(THRUST), (world, press) -> Request.START_TYPING.from(world))
            .rule(
                    "type",
                    On::typed,
                    (world, key) -> key.equals("\n")
                            ? Request.STOP_TYPING.from(world)
                            : SAVE.write(world, old -> new Profile(old.shots, old.name + key, old.padding)))
            .rule("leave", on -> on.pressed(Control.HYPERSPACE), (world, press) -> Request.QUIT.from(world));

    private Shipped() {}

    public static void main(String[] args) {
        Thread hands = new Thread(Shipped::workThePads);
        hands.setDaemon(true);
        hands.start();
        Game<Long> game = System.getenv("SAVE_ALWAYS") == null
                ? GAME
                : GAME.rule(
                        "always",
                        On::ticks,
                        (world, tick) -> SAVE.write(
                                world, old -> new Profile(old.shots + 1, "", List.fill(2000, old.shots + 1))));
        Arcade.of(game, Toy.SCORE)
                .saving(SAVE)
                .countIn(2)
                .withoutDeveloperKeys()
                .play(args);
    }

    private static void workThePads() {
        java.util.HashMap<String, VirtualPad> pads = new java.util.HashMap<>();
        new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(line -> {
                    String[] words = line.split(" ", -1);
                    VirtualPad pad = pads.computeIfAbsent(words[0], name -> new VirtualPad());
                    switch (words[1]) {
                        case "tap" -> List.of(true, false).forEach(down -> pad.button(words[2], down));
                        case "hold" -> pad.button(words[2], true);
                        case "axis" -> pad.axis(words[2], Short.parseShort(words[3]));
                        case "unplug" -> pads.remove(words[0]).unplug();
                        default -> {}
                    }
                });
    }
}
