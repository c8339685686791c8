package dev.downbeat.arcade.internal.launch;

import dev.downbeat.arcade.internal.saves.SaveFormat;
import dev.downbeat.arcade.shell.PauseMenu;
import dev.downbeat.arcade.shell.Shell;
import dev.downbeat.streams.internal.Copyable;
import dev.downbeat.world.Inputs;
import dev.downbeat.world.kit.Skin;
import dev.downbeat.world.picture.Picture;
import io.vavr.collection.LinkedHashMap;
import io.vavr.collection.List;
import io.vavr.collection.Map;
import io.vavr.collection.Seq;
import io.vavr.control.Option;
import java.util.function.Function;
import java.util.function.Predicate;

/** What a game's own code asks of the launcher, besides playing it. */
public final class Extras extends Copyable<Extras> {
    /** The message of the offer that takes the place of Restart. */
    public static final String RESTART = "restart";

    public Skin skin = Skin.DEFAULT;
    public Option<Picture> icon = Option.none();
    public Option<Function<Shell, PauseMenu>> menu = Option.none();
    public int countInBeats;
    public boolean hasDeveloperKeys = true;

    /** The game's own items in the pause menu: their labels, by the messages that they send. */
    public Map<String, String> offers = LinkedHashMap.empty();

    /** None if the game saves nothing. */
    public Option<SaveFormat<?>> profile = Option.none();

    /** Heard along with the player's. */
    public Inputs inputs = Inputs.script();

    /** The editions that old replays were played on. */
    public Seq<Edition<?>> earlier = List.empty();

    /** Tells of a state whether its run is to be kept for the next launch. */
    public Option<Predicate<Object>> worthKeeping = Option.none();

    public boolean playsItsOwnSong;
    public Option<Long> headlessBars = Option.none();
}
