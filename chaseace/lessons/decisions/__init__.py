"""Lesson 8: Stand or change?"""
