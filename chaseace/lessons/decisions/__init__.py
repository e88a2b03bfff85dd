"""Lesson 5: Stand or change?"""
