package dev.downbeat.canvas;

import static dev.downbeat.world.input.Control.LEFT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.downbeat.world.input.Input;
import io.vavr.collection.List;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.KeyEvent;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.swing.JFrame;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;

class SwingDeviceTest {
    @Test
    void keysGoToTheFieldOrToTheGameWhicheverWasClicked() throws Exception {
        Desktop desktop = new Desktop();
        GameCanvas canvas = GameCanvas.of(List.of(LEFT));
        JTextField field = new JTextField();
        JFrame frame = new JFrame();
        CopyOnWriteArrayList<Input> presses = new CopyOnWriteArrayList<>();
        canvas.inputs().filter(input -> input.type() == Input.Type.PRESS).subscribe(presses::add);
        try {
            SwingUtilities.invokeAndWait(() -> {
                canvas.setPreferredSize(new Dimension(320, 200));
                frame.add(field, BorderLayout.NORTH);
                frame.add(canvas);
                frame.pack();
                frame.setVisible(true);
            });
            desktop.await("the field's focus", field::isFocusOwner);
            desktop.robot.waitForIdle();
            desktop.tap(KeyEvent.VK_A);
            desktop.await("the letter", () -> field.getText().equals("a"));
            assertThat(presses).isEmpty();

            desktop.click(canvas, 50, 50);
            desktop.await("the canvas's focus", canvas::isFocusOwner);
            desktop.tap(KeyEvent.VK_A);
            desktop.await("the press", () -> presses.contains(Input.press(LEFT)));
            assertThat(field.getText()).isEqualTo("a");
        } finally {
            SwingUtilities.invokeAndWait(frame::dispose);
        }
    }
}
