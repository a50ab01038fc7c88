package dev.heathold.files.importers;

import static dev.heathold.files.importers.TiledSamples.base64;
import static dev.heathold.files.importers.TiledSamples.json;
import static dev.heathold.files.importers.TiledSamples.objects;
import static dev.heathold.files.importers.TiledSamples.packedLayer;
import static dev.heathold.files.importers.TiledSamples.xml;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.heathold.files.io.FileFixture;
import dev.heathold.files.link.Preview;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A damaged file gives a room or a message for the user, and nothing else. */
class DamagedFilesTest extends FileFixture {
    private static final int MUTATIONS = Integer.getInteger("heathold.mutations", 300);
    private static final List<String> SPLICES = List.of(
            "-1",
            "0",
            "2147483647",
            "-2147483648",
            "4294967296",
            "1e308",
            "-1e308",
            "1e-320",
            "0.5",
            "NaN",
            "null",
            "[]",
            "{}",
            "\"\"",
            "true",
            "",
            "\n",
            ",",
            "<",
            "&",
            "\"",
            "😀");
    private static final Pattern TOKEN = Pattern.compile("-?[\\d.]+|\\w+|\\[[^\\[\\]]*]");

    static Stream<String> samples() throws IOException {
        Stream<String> packed = Stream.of("", "gzip", "zlib", "zstd")
                .map(compression -> xml(
                        9,
                        9,
                        packedLayer(
                                9,
                                9,
                                compression,
                                base64(compression, new Random(1).ints(81, 0, 3).toArray()))));
        return Stream.concat(
                packed,
                Stream.of(
                        Files.readString(Path.of("src/test/resources/compatibility/v1/every-key.json")),
                        GodotImportTest.VERSION_3,
                        GodotImportTest.VERSION_4,
                        "{\"width\": 2, \"tiles\": [[1, \"E\"], [0, null]]}",
                        "WAVES\n1,5\nMAP\n3 2\n#.#\n#.#\n",
                        Files.readString(KnownLevelsTest.FOLDER.resolve("tree-trunk.tmx")),
                        Files.readString(KnownLevelsTest.FOLDER.resolve("enum-tags.ldtk")),
                        "Level one\n#####\nE. D#\n##~o#\n",
                        "Title;;\n1;1;1\nE;;\"D\"\n1;0;1\n",
                        "type octile\nheight 2\nwidth 3\nmap\n@.T\nSWG\n",
                        xml(
                                        3,
                                        3,
                                        "<tileset firstgid='1'><tile id='0' type='enemy'><image width='9' height='9'/></tile></tileset>"
                                                + "<group offsetx='16'><layer name='walls'><data encoding='csv'><chunk x='-1' y='0' width='2' height='2'>1,0,0,0</chunk></data></layer></group>"
                                                + objects(
                                                        "Walls",
                                                        "<object x='1' y='2' width='20' height='9' rotation='30'><ellipse/></object><object x='1' y='1'><polyline points='0,0 9,9'/></object>"
                                                                + "<object><polygon points='0,0 9,9 0,9'/></object><object gid='1' x='20' y='30'/>"))
                                .replace("infinite='0'", "infinite='1'")
                                .replace("<map", "<!DOCTYPE map SYSTEM 'map.dtd'><map"),
                        json(
                                2,
                                1,
                                "'tilesets': [{'firstgid': 1, 'tiles': [{'id': 0, 'properties': [{'name': 'solid', 'value': true}]}]}], 'layers': ["
                                        + "{'type': 'tilelayer', 'width': 2, 'height': 1, 'data': [1, 0]}, {'type': 'tilelayer', 'width': 1, 'height': 1, 'data': 'AQAAAA=='},"
                                        + "{'type': 'objectgroup', 'objects': [{'name': 'player', 'x': 20, 'y': 2}, {'name': 'wall', 'polygon': [{'x': 0, 'y': 1}]}]}]"),
                        LdtkImportTest.project(
                                "'defs': {'layers': [{'identifier': 'Walls', 'intGridValues': [{'value': 1, 'identifier': 'wall'}]}]}, 'levels': ["
                                        + LdtkImportTest.level(
                                                "A",
                                                LdtkImportTest.entities(
                                                        "{'__identifier': 'Zombie', 'px': [20, 4], '__pivot': [0.5, 1], 'width': 8, 'height': 8}"),
                                                LdtkImportTest.grid("Walls", 8, 4, 1, "1,0,0,0"),
                                                LdtkImportTest.grid("Solid", 16, 2, 1, "1,0"))
                                        + "]")));
    }

    @ParameterizedTest(name = "sample {index}")
    @MethodSource("samples")
    void text(String sample) {
        assertThat(refusal(sample)).isEqualTo("it opened");
        damage(sample.getBytes(StandardCharsets.UTF_8));
        Random random = new Random(2);
        List<MatchResult> tokens = TOKEN.matcher(sample).results().toList();
        for (int round = 0; round < MUTATIONS; round++) {
            MatchResult token = tokens.get(random.nextInt(tokens.size()));
            String splice = SPLICES.get(random.nextInt(SPLICES.size()));
            survive((sample.substring(0, token.start()) + splice + sample.substring(token.end()))
                    .getBytes(StandardCharsets.UTF_8));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {BufferedImage.TYPE_BYTE_GRAY, BufferedImage.TYPE_BYTE_BINARY, BufferedImage.TYPE_INT_ARGB})
    void picture(int type) {
        damage(PngImportTest.png(new BufferedImage(5, 4, type)));
    }

    private void damage(byte[] whole) {
        Random random = new Random(1);
        for (int round = 0; round < MUTATIONS; round++) {
            byte[] changed = round % 3 == 0 ? Arrays.copyOf(whole, 1 + random.nextInt(whole.length)) : whole.clone();
            for (int change = 0; change < round % 3; change++) {
                changed[random.nextInt(changed.length)] =
                        random.nextBoolean() ? (byte) random.nextInt() : whole[random.nextInt(whole.length)];
            }
            survive(changed);
        }
    }

    private void survive(byte[] content) {
        Path file = write("damaged", content);
        assertThatCode(() -> Preview.of(file, DEFAULTS)
                        .failure()
                        .ifPresent(failure -> assertThat(failure.getMessage())
                                .startsWith(file.toString())
                                .doesNotContain("Exception", "java.", "jackson")))
                .as(() -> new String(content, StandardCharsets.UTF_8))
                .doesNotThrowAnyException();
    }
}
