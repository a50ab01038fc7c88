package dev.heathold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What the build hands out works outside the clone. */
class PackagingIT {
    private static final Path LIBRARY = Path.of(System.getProperty("heathold.library"));

    @TempDir
    Path folder;

    @Test
    void theJavadocHasTheExportedPackagesAlone() throws IOException {
        try (ZipFile jar = new ZipFile(LIBRARY.toString().replaceFirst("\\.jar$", "-javadoc.jar"))) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("dev/heathold/sim/Siege.html")
                    .noneMatch(name -> name.contains("/tick/"));
        }
    }

    @Test
    void theLibrarysJarIsANamedModuleWithNoneOfTheApp() throws IOException {
        ModuleDescriptor module =
                ModuleFinder.of(LIBRARY).find("dev.heathold").orElseThrow().descriptor();
        assertThat(module.isAutomatic()).isFalse();
        assertThat(module.requires())
                .extracting(ModuleDescriptor.Requires::name)
                .noneMatch(name -> name.matches(".*(javafx|picocli|mustache).*"));
        try (ZipFile jar = new ZipFile(LIBRARY.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName))
                    .contains("dev/heathold/sim/tick/Run.class", "dev/heathold/scenarios/rules/horde.json")
                    .noneMatch(
                            name -> name.matches(
                                    ".*/(cli|editor|catalogue|learning|render|report|experiment)/.*|.*(Main|Experiment).class"));
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aCopiedJarOpensAnExampleByItsName() throws Exception {
        assertThat(
                        shell(
                                "heathold rank office --quick --top 1 --format csv 2>/dev/null | cut -d, -f1-3; heathold rank scenarios/office.json"))
                .startsWith("rank,x,y\n1,")
                .endsWith("there is no such file. For the example, write just office.\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aReaderThatHasHadEnoughIsNoFaultButAFullDiskIs() throws Exception {
        assertThat(
                        shell(
                                "LANGUAGE=de heathold simulate cage --quick --format jsonl 2>err | head -c 1; grep -c 'heathold:' err"))
                .isEqualTo("{0\n");
        assertThat(shell("heathold heat cage >/dev/full; echo $?"))
                .contains("standard output: can't write it")
                .endsWith("\n1\n");
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void bashCompletesCommandsAndFlags() throws Exception {
        assertThat(shell("""
                source <(heathold completion)
                try() { COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; _complete_heathold 2>/dev/null; echo "${COMPREPLY[@]}"; }
                try heathold rev
                try heathold rank --qu
                try heathold fortify --with w
                                try heathold rank --format t
                try heathold check --format j
                try heathold rank --rules h
                try heathold heat --layer su
                """)).isEqualTo("review\n--quick\nwall\ntable tmx\njson\nhorde\nsurvival\n");
    }

    private String shell(String script) throws IOException, InterruptedException {
        Files.copy(Path.of("target/heathold.jar"), folder.resolve("heathold.jar"), StandardCopyOption.REPLACE_EXISTING);
        ProcessBuilder builder = new ProcessBuilder(
                        "bash", "-c", "heathold() { \"$JAVA\" -jar heathold.jar \"$@\"; }\n" + script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        Process process = builder.start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        process.waitFor();
        return said;
    }
}
