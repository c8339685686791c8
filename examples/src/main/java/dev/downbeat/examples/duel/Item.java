package dev.downbeat.examples.duel;

import io.vavr.collection.Array;
import io.vavr.collection.Seq;

/** A row of a menu. Each is on one page, so the selected item also says which page is open. */
enum Item {
    FIGHT,
    PRACTISE,
    DIFFICULTY,
    SETTINGS,
    QUIT,
    FIRST_PART,
    SECOND_PART,
    THIRD_PART,
    SPEED,
    BACK,
    GO_ON,
    GO_AND_PRACTISE,
    TO_THE_TITLE;

    static final Seq<Item> PARTS = Array.of(FIRST_PART, SECOND_PART, THIRD_PART);

    private static final Seq<Seq<Item>> PAGES = Array.of(
            Array.of(FIGHT, PRACTISE, DIFFICULTY, SETTINGS, QUIT),
            PARTS.append(SPEED).append(BACK),
            Array.of(GO_ON, GO_AND_PRACTISE, TO_THE_TITLE));

    Seq<Item> page() {
        return PAGES.find(page -> page.contains(this)).get();
    }

    Item moved(int rows) {
        return page().get(Math.floorMod(page().indexOf(this) + rows, page().size()));
    }
}
