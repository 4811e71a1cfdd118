<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>eid.pace</groupId>
    <artifactId>pace-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>pace-desktop</artifactId>
  <description>PC/SC and TCP transports, and providers on other libraries, for Java 11 and later.</description>

  <properties>
    <module.name>eid.pace.desktop</module.name>
    <maven.compiler.release>11</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>eid.pace</groupId>
      <artifactId>pace-core</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.github.martinpaljak</groupId>
      <artifactId>apdu4j-jnasmartcardio</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- FlexiProvider is in no registry. The compiler reads our stubs, and writes no class for them. -->
          <implicit>none</implicit>
          <compilerArgs>
            <arg>-sourcepath</arg>
            <arg>${project.basedir}/src/stubs/java</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${project.build.testSourceDirectory}</root>
                <root>${testkit.sources}</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <!-- Keeps the tests away from the developer's own readers and cards. -->
            <sun.security.smartcardio.library>${project.build.directory}/no-such-library</sun.security.smartcardio.library>
          </systemPropertyVariables>
          <environmentVariables>
            <!-- The same for Debian's JDK, which is linked to pcsc-lite and ignores that property. -->
            <PCSCLITE_CSOCK_NAME>${project.build.directory}/no-such-socket</PCSCLITE_CSOCK_NAME>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
