# glibc has none of the Annex K functions that the insecureAPI check asks for.
# The two cert-dcl checks are other names of bugprone-reserved-identifier.
Checks: >
  bugprone-*, cert-*, clang-analyzer-*, clang-diagnostic-*, misc-*, portability-*,
  -bugprone-easily-swappable-parameters, -cert-dcl37-c, -cert-dcl51-cpp,
  -clang-analyzer-security.insecureAPI.DeprecatedOrUnsafeBufferHandling
CheckOptions:
  - { key: bugprone-reserved-identifier.AllowedIdentifiers, value: _POSIX_C_SOURCE }
WarningsAsErrors: "*"
