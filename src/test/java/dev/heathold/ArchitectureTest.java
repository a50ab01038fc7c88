package dev.heathold;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.heathold.grid.Internal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final List<String> LAYERS = List.of(
            "grid",
            "scenario",
            "files format",
            "heat",
            "game",
            "tactics",
            "bots",
            "sim",
            "analysis",
            "code",
            "render",
            "report",
            "cli",
            "editor");
    private static final String[] CORE =
            packages(List.of("grid", "scenario", "heat", "game", "tactics", "bots", "sim", "analysis"));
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
        return names.stream()
                .flatMap(layer -> Stream.of(layer.split(" ")))
                .map(name -> "dev.heathold." + name + "..")
                .toArray(String[]::new);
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
                .resideOutsideOfPackages("dev.heathold.editor", "dev.heathold.editor.view")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void theCoreNeedsNothingButTheBaseJdk() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .dependOnClassesThat()
                .resideOutsideOfPackages(
                        "dev.heathold..", "java.lang..", "java.util..", "java.math..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void theCoreHasNoClockAndNothingThatDiffersBetweenJdks() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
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
                .areDeclaredInClassesThat()
                .resideInAnyPackage(CORE)
                .should()
                .beFinal()
                .check(SOURCE);
    }

    @Test
    void theLibraryPageNamesEveryPublicTypeThatIsNotInternal() throws IOException {
        String page = Files.readString(Path.of("docs/library.md"));
        assertThat(SOURCE.stream()
                        .filter(type ->
                                type.isTopLevelClass() && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .filter(type -> !type.isAnnotatedWith(Internal.class)
                                && !type.getPackage().isAnnotatedWith(Internal.class))
                        .map(JavaClass::getSimpleName))
                .isNotEmpty()
                .allMatch(name -> page.contains("`" + name + "`"));
    }

    @Test
    void aPublicTypeShowsOnlyWhatAUserMayCall() {
        List<JavaMember> shown = SOURCE.stream()
                .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC) && !isInternal(type))
                .flatMap(type -> type.getMembers().stream())
                .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                .toList();

        assertThat(shown).isNotEmpty().noneMatch(member -> member.isAnnotatedWith(Internal.class));
        assertThat(shown)
                .noneMatch(member -> member.getAllInvolvedRawTypes().stream().anyMatch(ArchitectureTest::isInternal));
    }

    private static boolean isInternal(JavaClass type) {
        return type.getPackageName().startsWith("dev.heathold")
                && (!type.getModifiers().contains(JavaModifier.PUBLIC)
                        || type.isAnnotatedWith(Internal.class)
                        || type.getPackage().isAnnotatedWith(Internal.class)
                        || type.getEnclosingClass()
                                .filter(ArchitectureTest::isInternal)
                                .isPresent());
    }
}
