# The application package.
