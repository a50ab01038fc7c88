package dev.heathold.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code heathold} script, with stand-ins for Maven and Java. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    @TempDir
    Path folder;

    @BeforeEach
    void layOutAClone() throws IOException {
        Files.copy(Path.of("heathold"), folder.resolve("launcher"));
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("whole.jar")))) {
            jar.putNextEntry(new ZipEntry("Main.class"));
        }
        Shell.run(folder, """
                mkdir -p src/main scenarios bin target && touch pom.xml
                printf '#!/bin/sh\\necho build >> builds; cp whole.jar target/heathold.jar; [ -z "$FAIL" ]' > mvnw
                printf '#!/bin/sh\\nwhile [ "$1" != -jar ]; do shift; done; cmp whole.jar "$2" && locale charmap' > bin/java
                chmod +x mvnw bin/java
                """);
    }

    private Call launch(String environment) {
        return Shell.run(folder, environment + " JAVA_HOME=$PWD sh launcher");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 60, -1})
    void aJarThatWasCutShortIsBuiltAgainOnce(int bytes) {
        Shell.run(folder, "head -c " + bytes + " whole.jar > target/heathold.jar");
        assertThat(launch("").exit()).isZero();
        assertThat(launch("").exit()).isZero();
        assertThat(folder.resolve("builds")).hasContent("build");
    }

    @Test
    void theJarOfAFailedBuildIsNeverRun() {
        assertThat(launch("FAIL=1").err()).contains("the build failed");
        assertThat(launch("").exit()).isZero();
        assertThat(folder.resolve("builds")).hasContent("build\nbuild");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "LC_ALL=POSIX", "LANG=xx_XX.UTF-8", "LC_ALL=xx_XX.UTF-8", "LANG=C.UTF-8 LC_TIME=xx_XX.UTF-8"
            })
    void javaGetsALocaleThatSpellsEveryName(String environment) {
        Call call = launch(environment);
        assertThat(call.out()).isEqualTo("UTF-8\n");
        assertThat(call.err()).doesNotContain("locale:");
    }

    @Test
    void theArchiveOfClassesIsMadeOnceForEachJarAndUsedInSilence() {
        Shell.run(folder, """
            cat > bin/java <<'END'
            #!/bin/sh
            case $1 in
                -XX:ArchiveClassesAtExit=*) echo made >> archives; echo noise; echo noise >&2; echo classes > "${1#*=}" ;;
                *) echo "$@" ;;
            esac
            END
            """);
        for (int call = 0; call < 2; call++) {
            assertThat(launch("").out())
                    .startsWith("-XX:SharedArchiveFile=")
                    .containsSubsequence(" -Xlog:cds*=off ", " -jar ")
                    .doesNotContain("noise");
        }
        assertThat(folder.resolve("archives")).hasContent("made");
        Shell.run(folder, "touch -d '1 hour ago' target/heathold.jsa");
        assertThat(launch("").err()).isEmpty();
        assertThat(folder.resolve("archives")).hasContent("made\nmade");
    }
}
