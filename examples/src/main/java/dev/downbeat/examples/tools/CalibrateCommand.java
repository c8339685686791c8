package dev.downbeat.examples.tools;

import dev.downbeat.arcade.Arcade;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ./play calibrate}. */
@Command(
        name = "calibrate",
        description = "Measure how late your sound is heard, as you tap along to a click. Every game then uses it.")
public final class CalibrateCommand implements Callable<Integer> {
    @Mixin
    HelpOption help = new HelpOption();

    @Override
    public Integer call() {
        return Arcade.calibrate();
    }
}
