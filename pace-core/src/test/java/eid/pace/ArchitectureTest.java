package eid.pace;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final JavaClasses CORE = new ClassFileImporter().importPath("target/classes");

  @Test
  void dependenciesPointDownwards() {
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("API")
        .definedBy("eid.pace", "eid.pace.internal.friend")
        .layer("files")
        .definedBy("eid.pace.internal.file")
        .layer("links")
        .definedBy("eid.pace.internal.link")
        .layer("store")
        .definedBy("eid.pace.internal.store")
        .layer("handshake")
        .definedBy("eid.pace.internal.handshake")
        .layer("equations")
        .definedBy("eid.pace.internal.agreement")
        .layer("strategies")
        .definedBy("eid.pace.strategy")
        .layer("built-in provider")
        .definedBy("eid.pace.provider.builtin..")
        .layer("everything else")
        .definedBy(
            "eid.pace.provider",
            "eid.pace.internal.(symmetric|securityinfo|iso7816|password|util|field|comb)..")
        .whereLayer("API")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("files")
        .mayOnlyBeAccessedByLayers("API")
        .whereLayer("links")
        .mayOnlyBeAccessedByLayers("API", "files")
        .whereLayer("store")
        .mayOnlyBeAccessedByLayers("API")
        .whereLayer("handshake")
        .mayOnlyBeAccessedByLayers("API")
        .whereLayer("equations")
        .mayOnlyBeAccessedByLayers("API", "handshake", "store")
        .whereLayer("strategies")
        .mayOnlyBeAccessedByLayers("API", "equations", "store")
        .whereLayer("built-in provider")
        .mayOnlyBeAccessedByLayers("API")
        .check(CORE);
  }

  @Test
  void packagesHaveNoCycles() {
    // The friends' door is a part of the API in all but its promise.
    slices()
        .matching("eid.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage("eid.pace"), resideInAPackage("eid.pace.internal.friend"))
        .check(CORE);
  }

  @Test
  void startsNoThreadLooksNothingUpAndUsesNoWeakRandomness() {
    noClasses()
        .should()
        .dependOnClassesThat()
        .belongToAnyOf(Thread.class, Class.class, java.util.Timer.class, java.util.Random.class)
        .check(CORE);
  }

  @Test
  void everyClassIsInTheFormatOfCldc() throws IOException {
    for (JavaClass type : CORE) {
      try (InputStream in = type.getSource().orElseThrow().getUri().toURL().openStream()) {
        assertEquals(
            "cafebabe0003002d", HexFormat.of().formatHex(in.readNBytes(8)), type.getName());
      }
    }
  }
}
