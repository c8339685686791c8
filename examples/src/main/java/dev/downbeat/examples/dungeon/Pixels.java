package dev.downbeat.examples.dungeon;

/** The sprites, one letter a pixel; {@link Art} gives the letters their colours. */
final class Pixels {
    static final String HERO = """
            ..rrkkkk...w
            .rrkllllk..w
            .rklwllllk.w
            ..kllllllk.w
            ..klsksksk.w
            ..klsssssk.w
            ...kkkkkk.yy
            .kRbbbybbkso
            kRRbbbybbk..
            kRkkooyokk..
            .k.kgkkgk...
            ...kkk.kkk..
            """;

    static final String SLIME = """
            ............
            ............
            ............
            ....kkkk....
            ..kkmmmmkk..
            .kmwwmmmmmk.
            .kmwmmkmmkk.
            kmmmmmkmmkmk
            kmmmmmmmmmmk
            kMmmmmmkkmMk
            kMMMmmmmMMMk
            .kkkkkkkkkk.
            """;

    static final String BAT = """
            ............
            k...k..k...k
            vk.kvkkvk.kv
            vvkkvvvvkkvv
            vVvvyvvyvvVv
            vVVvvvvvvVVv
            VVkVvwwvVkVV
            Vk.kVvvVk.kV
            k...kkkk...k
            ............
            ............
            ............
            """;

    static final String SKELETON = """
            ...kkkkkk...
            ..kwwwwwwk..
            ..kwkkwkkk.g
            ..kwkrwkrk.g
            ..klwwkwwk.g
            ...kwlwlk..g
            ..kkkwkkk.oo
            .kwkwwwwkwwo
            .kwkklkkkk..
            ..kkwwwwk...
            ...kwkkwk...
            ...kwkkwwk..
            """;

    static final String WRAITH = """
            ....kkkk....
            ...kcccck...
            ..kcwcccck..
            ..kckkkkkck.
            ..kckwkwkck.
            .kcckkkkkck.
            kcccckkkccck
            kcbcccccbcck
            .kbbccccbbk.
            .kbbbcbbbbk.
            kbkbbkbbkbk.
            .k.kk.kk.k..
            """;

    static final String GOLEM = """
            ...kkkkkk...
            ..kllllggk..
            ..klokkokk..
            kkkggggg4kkk
            llgkkkkkkllg
            lggklggg4lgg
            gg4kgoog4gg4
            gg4kgyog4gg4
            kkkkggg44kkk
            ..kg4kkg4k..
            .kgg4kkgg4k.
            .kkkkkkkkkk.
            """;

    static final String COINS = """
            ...kkk...
            ..kwyyk..
            .kkoookk.
            kwyykwyyk
            koookoook
            .kkk.kkk.
            """;

    static final String POTION = """
            ..kkk..
            ..kok..
            ..klk..
            .klllk.
            kwrrrrk
            kwrrrrk
            krrrrRk
            .kRRRk.
            ..kkk..
            """;

    static final String KEY = """
            .kkk......
            kwyykkkkk.
            kykyyyyyyk
            kyyokkokok
            .kkk..k.k.
            """;

    static final String HEART = """
            .kk.kk.
            krrkrrk
            krwrrrk
            krrrrrk
            .krrrk.
            ..krk..
            ...k...
            """;

    static final String FLAGSTONE = """
            444444444442
            433333333332
            433333333332
            433333333332
            433333333332
            433333333332
            433333333332
            433333333332
            433333333332
            433333333332
            433333333332
            222222222222
            """;

    static final String CRACKED = """
            444444444442
            433333323332
            433333323332
            433333233332
            433332243332
            433323322332
            433333333232
            433333333332
            434333333332
            432333333332
            433333333332
            222222222222
            """;

    static final String WALL = """
            llllllllllll
            llllllllllll
            333333333333
            ggggg3ggggg3
            g44443g44443
            333333333333
            gg3ggggg3ggg
            443g44443g44
            333333333333
            444442444442
            433332433332
            kkkkkkkkkkkk
            """;

    static final String WALL_TOP = """
            gggggggggggg
            glllgggggggg
            glggggggllgg
            gggggggglggg
            gggg4ggggggg
            ggg44ggggggg
            gggggggggg4g
            gggggllgg44g
            gggggglggggg
            g4gggggggggg
            gggggggggggg
            gggggggggggg
            """;

    static final String TORCH = """
            ..o.
            .oo.
            .oyo
            oywo
            .yy.
            k22k
            .kk.
            .kk.
            """;

    static final String STAIRS = """
            llllllllllll
            lkkkkkkkkkkl
            lwwkkkkkkkkl
            lllkkkkkkkkl
            lllkllkkkkkl
            lllkggkkkkkl
            lllkggkggkkl
            lllkggk44kkl
            lllkggk44k3l
            lllkggk44k2l
            lllkggk44k2l
            llllllllllll
            """;

    static final String GRATE = """
            oooooooooooo
            o..o....o..o
            o..o....o..o
            oooooooooooo
            o..okyyko..o
            o..oyyyyo..o
            o..oykkyo..o
            o..oyyyyo..o
            oooooooooooo
            o..o....o..o
            o..o....o..o
            oooooooooooo
            """;

    private Pixels() {}
}
