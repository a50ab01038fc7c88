package dev.heathold;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "grid",
            "scenario",
            "files",
            "heat",
            "game",
            "tactics",
            "bots",
            "sim",
            "render",
            "report",
            "analysis",
            "code",
            "learning",
            "catalogue",
            "cli",
            "editor");
    /** All that computes. An experiment words what it found, and a journal is a file. */
    private static final DescribedPredicate<JavaClass> CORE = JavaClass.Predicates.resideInAnyPackage(
                    packages(List.of("grid", "scenario", "heat", "game", "tactics", "bots", "sim", "analysis")))
            .and(describe(
                    "no experiment",
                    type -> !type.getName().matches(".*\\.(experiment\\..*|(\\w+Experiment|SweepJournal)(\\$.*)?)")));

    private static final Set<String> EXPORTED = Pattern.compile("exports ([\\w.]+);")
            .matcher(assertDoesNotThrow(() -> Files.readString(Path.of("src/main/module/module-info.java"))))
            .results()
            .map(found -> found.group(1))
            .collect(Collectors.toSet());
    /** A list of what is allowed, so that a function nobody thought of is refused. */
    private static final List<String> EXACT = List.of(
            "abs",
            "min",
            "max",
            "signum",
            "sqrt",
            "floor",
            "ceil",
            "rint",
            "round",
            "nextUp",
            "floorDiv",
            "floorMod",
            "toIntExact");

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.heathold");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "dev.heathold." + name + "..").toArray(String[]::new);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int layer = 0; layer + 1 < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(layer + 1, LAYERS.size())))
                    .check(SOURCE);
        }
    }

    @Test
    void theFrontEndsDoNotKnowEachOther() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.heathold", "dev.heathold.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.heathold.cli..", "picocli..")
                .check(SOURCE);
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.heathold.editor", "dev.heathold.editor.view..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void theCoreNeedsNothingButTheBaseJdk() {
        noClasses()
                .that(CORE)
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "dev.heathold..", "java.lang..", "java.util..", "java.math..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void theCoreHasNoClockAndNothingThatDiffersBetweenJdks() {
        noClasses()
                .that(CORE)
                .should()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethodWhere(describe(
                        "one of Math's that may round differently",
                        call -> call.getTargetOwner().isEquivalentTo(Math.class) && !EXACT.contains(call.getName())))
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching("java\\.util\\..*Random.*")
                .check(SOURCE);
    }

    @Test
    void theCoreHasNoMutableStatics() {
        fields().that()
                .areStatic()
                .and()
                .areDeclaredInClassesThat(CORE)
                .should()
                .beFinal()
                .check(SOURCE);
    }

    @Test
    void packagesSideBySideFormNoCycle() {
        SOURCE.stream()
                .map(JavaClass::getPackageName)
                .distinct()
                .forEach(parent -> slices().matching(parent + ".(*)..")
                        .should()
                        .beFreeOfCycles()
                        .allowEmptyShould(true)
                        .check(SOURCE));
    }

    @Test
    void everyPackageOpensWithItsIdea() {
        assertThat(SOURCE.stream().map(JavaClass::getPackageName).distinct())
                .allSatisfy(name -> assertThat(Path.of("src/main/java", name.replace('.', '/'), "package-info.java"))
                        .content()
                        .startsWith("/**"));
    }

    @Test
    void theLibraryNeedsNoneOfTheApp() {
        noClasses()
                .that()
                .resideInAnyPackage(EXPORTED.toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(List.of("render", "report", "analysis.experiment")))
                .check(SOURCE);
    }

    @Test
    void theLibraryPageNamesEveryExportedType() throws IOException {
        String page = Files.readString(Path.of("docs/library.md"));
        assertThat(SOURCE.stream()
                        .filter(type -> type.isTopLevelClass() && !isInternal(type))
                        .map(JavaClass::getSimpleName))
                .isNotEmpty()
                .filteredOn(name -> !page.contains("`" + name + "`"))
                .isEmpty();
    }

    private static boolean isInternal(JavaClass type) {
        return !type.getModifiers().contains(JavaModifier.PUBLIC) || !EXPORTED.contains(type.getPackageName());
    }
}
