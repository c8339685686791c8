package dev.downbeat.canvas;

import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.util.function.BooleanSupplier;

/** A real screen, keyboard and mouse. Tests wait for what they expect, so a busy machine only slows them. */
final class Desktop {
    final Robot robot;

    Desktop() throws AWTException {
        // On any other screen these tests would type and click on someone's own desktop.
        assumeTrue(
                System.getenv("WITH_DEVICES_PULSE_PID") != null && !GraphicsEnvironment.isHeadless(),
                "needs .ci/with-devices");
        robot = new Robot();
    }

    void await(String what, BooleanSupplier done) {
        long deadline = System.nanoTime() + ofSeconds(20).toNanos();
        while (!done.getAsBoolean()) {
            assertThat(System.nanoTime()).as("waiting for " + what).isLessThan(deadline);
            robot.delay(10);
        }
    }

    void tap(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    void click(Component component, int x, int y) {
        Point corner = component.getLocationOnScreen();
        robot.mouseMove(corner.x + x, corner.y + y);
        robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
        robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }

    int rgbAt(Component component, int x, int y) {
        Point corner = component.getLocationOnScreen();
        return robot.getPixelColor(corner.x + x, corner.y + y).getRGB() & 0xFFFFFF;
    }
}
