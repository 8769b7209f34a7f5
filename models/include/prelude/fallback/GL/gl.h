/* The types of OpenGL, which CUDA's interoperation headers need, for machines without its header. */
#pragma once
typedef unsigned GLenum, GLuint, GLbitfield;
typedef int GLint, GLsizei;
typedef unsigned char GLubyte, GLboolean;
typedef unsigned short GLushort;
typedef char GLchar;
typedef float GLfloat;
typedef double GLdouble;
typedef void GLvoid;
