package dev.downbeat.examples.platformer;

/** The sprites, one letter a pixel; {@link Art} gives the letters their colours. */
final class Pixels {
    static final String HEAD = """
            ..kk......kk..
            .kwwkkkkkkwwk.
            .kwlppppplwwk.
            .kppwwwwwwwwk.
            kpppwwwkwwkwwk
            kpyppwwkwwkwwk
            kpppwwwwwpwwwk
            .kppwwwwwwwwk.
            ..kkllwwwwkk..
            """;

    static final String STANDING = """
            k..kcccccck...
            wk.kcwccccwk..
            kwkkcccccck...
            .kkkcccccck...
            ...kwwkkwwk...
            ...kkk..kkk...
            """;

    static final String STRIDING = """
            ...kcccccck...
            kk.kwcccccwk..
            wwkkcccccck...
            kkkwcccccwwk..
            ..kwwkkkkkwk..
            ..kkk.....kk..
            """;

    static final String LEAPING = """
            .kwkcccccckwk.
            ..kkcccccckk..
            .kkkcccccck...
            kwwkcccccwwk..
            wkkwwkkkkkk...
            k..kk.........
            """;

    static final String BUG = """
            ....kkkk..k.
            ..kkrrrrkk.k
            .krrwrrkrrk.
            krrrrrrrkkkk
            krkrrkrrkwwk
            krrrrrrrkwkk
            krrkrrrkkkkk
            .kkkkkkkkkk.
            .k.k..k..k..
            """;

    static final String NOTE = """
            ...kkk..
            ...kyyk.
            ...kywyk
            ...kykyk
            .kkkykk.
            kywyyk..
            kyyyyk..
            kyyyk...
            .kkk....
            """;

    static final String PAD = """
            .kkkkkkkkkkkk.
            kpwwpppppppppk
            kppppppppppppk
            .kkkkwllgkkkk.
            ....kgggkk....
            ..kkkwllgkkk..
            .kyyyyyyyyyyk.
            """;

    static final String LIFT = """
            wwwwwwwwwwww
            yyykkkyyykkk
            yykkkyyykkky
            gggggggggggg
            kkkgllllgkkk
            ....cccc....
            """;

    static final String BLOCK = """
            wwwwwwwwwwww
            wllllllllllg
            wlwwlllllllg
            wlwllllllllg
            wlllwwwwlllg
            wlllwwwwlllg
            wlllwwwwlllg
            wlllwwwwlllg
            wllllllllllg
            wllllllllllg
            wllllllllllg
            gggggggggggg
            """;

    static final String CLOUD = """
            .......kkkkk........
            .....kklllllkk.kk...
            ..kkklllllllllkllk..
            .kllllllllllllllllk.
            kllllkkllllllkklllgk
            kgllllykllllkyllllgk
            kgglllllllllllllgggk
            .kgggggglkklggggggk.
            ..kkggggggggggggkk..
            ....kkkkkkkkkkkk....
            """;

    static final String HEART = """
            .kk.kk..
            krrkrrk.
            krwrrrk.
            krrrrrk.
            .krrrk..
            ..krk...
            ...k....
            """;

    static final String TURF = """
            TTTTTTTTTTTT
            tttttttttttt
            tt+ttttt+ttt
            ++-++t++-+++
            --r--+--r---
            rrrrr-rrrrrr
            rRRrrrrrrrrr
            rRRrrrrrRrrr
            r--rrrrr-rrr
            rrrrrrrrrrrr
            rrrrrRrrrrrr
            rrrrrrrrrrrr
            """;

    static final String ROCK = """
            rrrrrrrrrrrr
            rrrrrrrRRRrr
            rrrrrrrRRRrr
            rrRrrrr---rr
            rr-rrrrrrrrr
            rrrrrrrrrrrr
            rrrrrrrrrrRr
            rrrrRRrrrrrr
            rrrrRRrrrrrr
            rrrr--rrrrrr
            rRrrrrrrr-rr
            rrrrrrrrrrrr
            """;

    static final String LEDGE = """
            TTTTTTTTTTTT
            tttttttttttt
            ++++++++++++
            -rr------rr-
            .--......--.
            """;

    static final String TUFT = """
            .........T..
            ..T.....TtT.
            ..t......+..
            t.t..t...+..
            +.+.t+..t+t.
            .++.++...+..
            """;

    private Pixels() {}
}
