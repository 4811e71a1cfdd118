# The marks of nullness are for compilers, and need not be on the class path.
-dontwarn org.jspecify.annotations.*
