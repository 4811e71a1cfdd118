package eid.pace.document;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Date;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;

/** A file of the published authentication vectors, whose results hold on one day. */
record Published(Properties values) {
  static final Date DAY = Date.from(Instant.parse("2026-08-01T12:00:00Z"));

  private static final Map<String, TrustStore> STORES = new HashMap<>();

  /** Skips the test if the vectors are not there, unless CI is true. */
  static Path path(String name) {
    Path file =
        Path.of(System.getProperty("project.root"), "../shared/vectors/authentication", name);
    assumeTrue(
        Files.exists(file) || "true".equals(System.getenv("CI")),
        "the published vectors are not at " + file);
    return file;
  }

  static Published load(String name) throws IOException {
    Properties values = new Properties();
    try (Reader in = Files.newBufferedReader(path(name + ".properties"))) {
      values.load(in);
    }
    return new Published(values);
  }

  static TrustStore.Builder sources(String... names) throws IOException {
    TrustStore.Builder builder = TrustStore.builder();
    for (String name : names) {
      builder.add(path(name).toFile());
    }
    return builder;
  }

  static TrustStore germanList() throws IOException {
    return store("trust/de-masterlist.ml", "", "");
  }

  /** The links go into an LDIF file, where even a self-signed certificate is only offered. */
  private static TrustStore store(String anchor, String links, String crl) throws IOException {
    String key = anchor + links + crl;
    if (!STORES.containsKey(key)) {
      TrustStore.Builder builder =
          anchor.endsWith(".ml") ? sources(anchor, "trust/de-csca.cer") : sources(anchor);
      for (String link : links.isEmpty() ? new String[0] : links.split(" ")) {
        builder.add(link, Formats.ldif("userCertificate;binary", Files.readAllBytes(path(link))));
      }
      STORES.put(key, (crl.isEmpty() ? builder : builder.add(path(crl).toFile())).build());
    }
    return STORES.get(key);
  }

  TrustStore trust() throws IOException {
    return store(text("trust"), text("links"), text("crl"));
  }

  String text(String key) {
    return values.getProperty(key, "");
  }

  byte[] bytes(String key) {
    return HexFormat.of().parseHex(values.getProperty(key));
  }

  /** The chip's files among the values. */
  Map<String, byte[]> files() {
    Map<String, byte[]> files = new TreeMap<>();
    for (String key : values.stringPropertyNames()) {
      if (key.matches("ef_.*|dg\\d+")) {
        files.put(key, bytes(key));
      }
    }
    return files;
  }
}
