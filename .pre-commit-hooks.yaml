# A change to one file can make a finding in another: in a source that includes the header, or in a caller. So the
# changed files only decide whether seep runs, and it checks the whole project.
- id: seep
  name: seep
  description: Finds secrets left in GPU memory, and credential theft and injection in packages.
  entry: seep check
  language: system
  pass_filenames: false
  files: |
    (?xi)
    \.(cu|cuh|cuinl|[ch](pp|xx|\+\+)?|cc|hh|inl|inc|ipp|tpp|tcc|ll|bc|cmake|mk|vcxproj|props
      |[cm]?[jt]s|[jt]sx|pyw?|pth|rs|go|sh|gypi?)$
    |(^|/)(seep\.yaml|CMakeLists\.txt|(GNU)?Makefile|compile_commands\.json
      |package\.json|tsconfig\.json|pyproject\.toml|Cargo\.toml|go\.mod)$
