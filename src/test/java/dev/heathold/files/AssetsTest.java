package dev.heathold.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AssetsTest {
    private static final String MAP = """
            <map version="1.10" orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
             <tileset firstgid="1" source="../tiles/crypt.tsx"/>
             <layer id="1" name="ground" width="3" height="1"><data encoding="csv">1,2,1</data></layer>
            </map>""";
    private static final String TILESET = """
            <tileset name="crypt" tilewidth="8" tileheight="8" tilecount="2" columns="2">
             <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
            </tileset>""";

    private static Assets of(Map<String, String> files) {
        return name -> files.containsKey(name)
                ? new ByteArrayInputStream(files.get(name).getBytes(StandardCharsets.UTF_8))
                : null;
    }

    @Test
    void aPackagedMapFindsItsTileset() {
        Assets assets = of(Map.of("maps/crypt.tmx", MAP, "tiles/crypt.tsx", TILESET));
        assertThat(MapFiles.open(assets, "maps/crypt.tmx", ImportOptions.DEFAULTS)
                        .scenario()
                        .grid()
                        .row(0))
                .isEqualTo(".#.");
    }

    @Test
    void whatIsMissingIsNamed() {
        assertThatExceptionOfType(FileException.class)
                .isThrownBy(() -> MapFiles.open(of(Map.of()), "crypt.tmx", ImportOptions.DEFAULTS))
                .withMessageContainingAll("crypt.tmx", "no such file among the assets");
        assertThatExceptionOfType(FileException.class)
                .isThrownBy(() -> MapFiles.open(
                        of(Map.of("crypt.tmx", MAP, "../tiles/crypt.tsx", TILESET)),
                        "crypt.tmx",
                        ImportOptions.DEFAULTS))
                .withMessageContaining("a tileset is missing");
    }
}
